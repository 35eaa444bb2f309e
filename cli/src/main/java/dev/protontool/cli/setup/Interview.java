package dev.protontool.cli.setup;

import dev.protontool.cli.setup.SetupForm.Attempt;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.SetupResult;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Asks the page's questions at the terminal, until the account works. */
final class Interview {
  private final SetupForm form;
  private final Terminal terminal;
  private final Keyboard keyboard;
  private final Map<Question, String> answers;

  Interview(SetupForm form, Terminal terminal) {
    this.form = form;
    this.terminal = terminal;
    this.keyboard = new Keyboard(terminal);
    this.answers = form.present();
  }

  Ending run() throws IOException {
    terminal.line("In Proton Mail Bridge, choose your account and look under Mailbox details.");
    terminal.note("Enter keeps what is in [brackets]. Ctrl-C leaves, and saves nothing.");
    // A script's answers end with the hidden folders; it has settings for the rest.
    List<Question> open =
        Stream.of(Question.values())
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
        }
        answers.put(question, ask(question));
      }
      terminal.blankLine();
      terminal.note("Testing...");
      Attempt attempt = form.submit(answers);
      report(attempt);
      if (attempt.ending() != null) {
        return attempt.ending();
      }
      terminal.line("Nothing was saved. What you typed is kept.");
      open = toAskAgain(attempt);
    }
  }

  private String ask(Question question) throws IOException {
    String kept = answer(question);
    return switch (question) {
      case PASSWORD -> {
        String keeps =
            !kept.isEmpty() ? " [as typed]" : form.hasStoredPassword() ? " [stored]" : "";
        String typed =
            keyboard.askHidden("Password, Bridge's and not your Proton account's" + keeps);
        yield typed.isEmpty() ? kept : typed;
      }
      case IMAP_SECURITY, SMTP_SECURITY -> line(question.label + ", starttls or ssl", kept);
      case MODE -> line("Mode: readonly, organise (also file and draft) or full (also send)", kept);
      case APPROVAL ->
          !agrees(
                  "Ask you before mail goes to anyone whom you have not allowed",
                  !kept.equals("off"))
              ? "off"
              : kept.matches("all|new-recipients") ? kept : Question.APPROVAL.usual;
      case NAME -> optional("Your name, for mail that you send", kept);
      case SIGNATURE -> optional("Signature, with \\n for a new line", kept.replace("\n", "\\n"));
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

  private void report(Attempt attempt) {
    SetupResult result = attempt.result();
    if (result == null) {
      terminal.line(String.valueOf(attempt.problem()));
    } else {
      terminal.line("IMAP: " + Objects.requireNonNullElse(result.imapProblem(), "Logged in."));
      terminal.line("SMTP: " + Objects.requireNonNullElse(result.smtpProblem(), "Logged in."));
    }
  }

  /** The one faulty answer, or else all that bear on logging in. */
  private static List<Question> toAskAgain(Attempt attempt) {
    List<Question> all = List.of(Question.values());
    List<Question> faulty =
        all.stream().filter(question -> question.key().equals(attempt.field())).toList();
    return faulty.isEmpty() ? all.subList(0, all.indexOf(Question.PASSWORD) + 1) : faulty;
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
