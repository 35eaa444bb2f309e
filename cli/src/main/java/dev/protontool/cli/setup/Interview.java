package dev.protontool.cli.setup;

import dev.protontool.cli.terminal.Terminal;
import dev.protontool.safety.shared.settings.SettingLines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Asks the page's questions at the terminal, until the account works. */
final class Interview {
  private final SetupForm form;
  private final Terminal terminal;
  private final Keyboard keyboard;
  private final Map<Question, String> answers;
  private Map<Question, String> shown;

  /** What an empty answer to the password stands for. */
  private String passwordAtHand;

  Interview(SetupForm form, Terminal terminal) {
    this.form = form;
    this.terminal = terminal;
    this.keyboard = new Keyboard(terminal, form::soFar);
    this.shown = form.present();
    this.answers = new EnumMap<>(shown);
    this.passwordAtHand =
        switch (form.passwordSource()) {
          case STORE -> " [stored]";
          case ENVIRONMENT -> " [from PROTON_BRIDGE_PASSWORD]";
          default -> "";
        };
  }

  Ending run() throws IOException {
    terminal.line("In Proton Mail Bridge, choose your account and look under Mailbox details.");
    terminal.note(
        "Enter keeps what is in [brackets]. Nothing is saved before the test, and Ctrl-C leaves.");
    // A script's answers end with the hidden folders; it has settings for the rest.
    List<Question> open =
        Stream.of(Question.values())
            .filter(question -> question != Question.SMTP_PASSWORD)
            .filter(
                question -> terminal.isInteractive() || question.compareTo(Question.HIDDEN) <= 0)
            .toList();
    while (true) {
      terminal.blankLine();
      List<String> owner = owner();
      for (Question question : open) {
        if (question == Question.PASSWORD && !owner().equals(owner)) {
          // A password that was typed for one host is not offered to another.
          answers.put(Question.PASSWORD, "");
          answers.put(Question.SMTP_PASSWORD, "");
          passwordAtHand = passwordAtHand.replace(" [stored]", "");
        }
        answers.put(question, ask(question));
      }
      terminal.blankLine();
      terminal.note("Testing...");
      Attempt attempt = form.submit(new Edits(shown, answers));
      if (attempt.ending() != null) {
        return afterOffers(attempt.ending());
      }
      attempt.notes().forEach(note -> terminal.line(note.line()));
      terminal.line(attempt.outcome() + " What you typed is kept.");
      if (attempt.saved()) {
        shown = new EnumMap<>(answers);
      }
      open = toAskAgain(attempt);
    }
  }

  private String ask(Question question) throws IOException {
    String kept = answer(question);
    return switch (question) {
      case PASSWORD ->
          secret("Password, Bridge's and not your Proton account's", kept, passwordAtHand);
      case SMTP_PASSWORD -> secret("SMTP password, if it has one of its own", kept, "");
      case IMAP_SECURITY, SMTP_SECURITY -> line(question.label + ", starttls or ssl", kept);
      case MODE -> line("Mode: readonly, organise (also file and draft) or full (also send)", kept);
      case APPROVAL ->
          !agrees(
                  "Ask you before mail goes to anyone whom you have not allowed",
                  !kept.equals("off"))
              ? "off"
              : kept.matches("all|new-recipients") ? kept : Question.APPROVAL.usual;
      case NAME -> optional("Your name, for mail that you send", kept);
      case SIGNATURE -> {
        String onOneLine = SettingLines.onOneLine(kept);
        String typed =
            optional("Signature, with \\n for a new line and \\\\n for \\n itself", onOneLine);
        yield typed.equals(onOneLine) ? kept : SettingLines.read(typed);
      }
      case CACHE ->
          agrees(
                  "Keep an encrypted cache of mail on this disk, for faster searches",
                  !kept.isEmpty())
              ? "1"
              : "";
      case ALIAS -> optional("Address that owns your SimpleLogin aliases", kept);
      case HIDDEN -> optional("Folders and labels to hide from the assistant, with commas", kept);
      default -> line(question.label, kept);
    };
  }

  private Ending afterOffers(Ending ending) throws IOException {
    List<List<String>> chosen = new ArrayList<>();
    for (Offer offer : ending.offers()) {
      terminal.blankLine();
      terminal.heading("The settings are saved. " + offer.title());
      terminal.line(offer.explanation());
      List<String> wanted = new ArrayList<>();
      for (String choice : offer.choices()) {
        if (agrees(choice, false)) {
          wanted.add(choice);
        }
      }
      chosen.add(wanted);
    }
    return ending.after(chosen);
  }

  private String secret(String prompt, String kept, String otherwise) throws IOException {
    String typed = keyboard.askHidden(prompt + (kept.isEmpty() ? otherwise : " [as typed]"));
    return typed.isEmpty() ? kept : typed;
  }

  private String optional(String prompt, String kept) throws IOException {
    String typed = line(prompt + ", or - for none", kept);
    return typed.equals("-") ? "" : typed;
  }

  private boolean agrees(String prompt, boolean usually) throws IOException {
    while (true) {
      switch (line(prompt + ", yes or no", usually ? "yes" : "no").toLowerCase(Locale.ROOT)) {
        case "y", "yes" -> {
          return true;
        }
        case "n", "no" -> {
          return false;
        }
        default -> terminal.line("Type yes or no.");
      }
    }
  }

  private String line(String prompt, String kept) throws IOException {
    String typed = keyboard.ask(kept.isEmpty() ? prompt : prompt + " [" + kept + "]").strip();
    return typed.isEmpty() ? kept : typed;
  }

  /** The one faulty answer, or else all that bear on logging in. */
  private static List<Question> toAskAgain(Attempt attempt) {
    Question faulty = attempt.field();
    return faulty != null && !attempt.ofTheLogin()
        ? List.of(faulty)
        : Stream.of(Question.values())
            .filter(Question::isOfTheLogin)
            .filter(question -> question != Question.SMTP_PASSWORD || question == faulty)
            .toList();
  }

  private List<String> owner() {
    return List.of(
        answer(Question.USER),
        answer(Question.IMAP_HOST),
        answer(Question.IMAP_PORT),
        answer(Question.SMTP_HOST),
        answer(Question.SMTP_PORT));
  }

  private String answer(Question question) {
    return answers.getOrDefault(question, "");
  }
}
