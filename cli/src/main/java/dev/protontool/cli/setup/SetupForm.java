package dev.protontool.cli.setup;

import dev.protontool.mail.HideChoice;
import dev.protontool.mail.MailSetup;
import dev.protontool.mail.PasswordSource;
import dev.protontool.mail.SetupResult;
import dev.protontool.mail.SetupResult.Login;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.SettingLines;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.text.CommaList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The form behind both the page and the terminal. */
final class SetupForm {
  private final Map<String, String> shell;

  /** Without the shell's answers to the questions, which a client's server will not have. */
  private final Map<String, String> environment;

  private final Settings settings;
  private final boolean attended;
  private volatile String soFar = "Nothing was saved.";

  /** A form that a script fills in is not {@code attended}, and makes no offers. */
  SetupForm(Map<String, String> shell, boolean attended) {
    this.attended = attended;
    this.shell = shell;
    environment = new HashMap<>(shell);
    Question.settings().map(Question::key).forEach(environment::remove);
    settings = Settings.load(environment);
  }

  /** Empty for the default profile. */
  String profile() {
    return settings.profile().isDefault() ? "" : settings.profile().name();
  }

  /** What starts setup again for this profile. */
  String command() {
    return settings.ownerCommand("mail setup");
  }

  /** What to say if setup is left before its ending. */
  String soFar() {
    return soFar;
  }

  /** It asks the credential store. */
  PasswordSource passwordSource() {
    try {
      return MailSetup.of(environment).passwordSource();
    } catch (ToolException unusableSetting) {
      // Saving names it, beside its field.
      return PasswordSource.NONE;
    }
  }

  /** The saved settings, or else the shell's, or else Bridge's usual ones. */
  Map<Question, String> present() {
    return answersIn(Settings.load(environment), Settings.load(shell));
  }

  List<HideChoice> hideChoices(Edits edits) {
    return setup(edits)
        .hideChoices(
            toSave(edits.madeTo(present())), secret(edits.answer(Question.PASSWORD).strip()));
  }

  Attempt submit(Edits edits) {
    try {
      Map<Question, String> answers = edits.madeTo(present());
      for (Question question : Question.values()) {
        if (answers.getOrDefault(question, "").isBlank() && !question.usual.isEmpty()) {
          return Attempt.refused(question.key() + " is needed.");
        }
      }
      SetupResult result = save(setup(edits), toSave(answers), edits.answer(Question.PASSWORD));
      boolean needsPassword =
          result.imap() == Login.REFUSED
              || result.smtp() == Login.REFUSED
              || result.password() == PasswordSource.LOST;
      if (result.saved()) {
        soFar =
            needsPassword
                ? "Your changes were saved, but the account has no password that works."
                : "Your changes were saved.";
      }
      if (!result.saved() || needsPassword) {
        return Attempt.failed(result);
      }
      List<String> keptFromElsewhere =
          Question.settings()
              .filter(one -> !one.isSame(edits.answer(one), answers.getOrDefault(one, "")))
              .map(question -> question.label)
              .toList();
      return Attempt.ended(
          Ending.of(
              Settings.load(withSmtpPassword(edits)),
              shell,
              result,
              keptFromElsewhere,
              offers(edits, result)));
    } catch (ToolException e) {
      return Attempt.refused(e.getMessage());
    }
  }

  private List<Offer> offers(Edits edits, SetupResult result) {
    if (!attended || result.imap() != Login.ACCEPTED) {
      return List.of();
    }
    Map<String, String> working = new HashMap<>(environment);
    if (result.password() != PasswordSource.ENVIRONMENT) {
      working.put(
          Question.PASSWORD.key(),
          result.password() == PasswordSource.STORE ? "" : edits.answer(Question.PASSWORD).strip());
    }
    return new Offers(working).all();
  }

  private static SetupResult save(MailSetup setup, Map<String, String> values, String password) {
    // Spaces around a pasted password are seldom part of it.
    SetupResult result = setup.save(values, secret(password.strip()));
    return result.imap() == Login.REFUSED
            && !password.isBlank()
            && !password.equals(password.strip())
        ? setup.save(values, secret(password))
        : result;
  }

  /** The answers that are not the file's, with all of the login if any is of it. */
  private Map<String, String> toSave(Map<Question, String> answers) {
    Settings file = Settings.load(environment);
    Map<Question, String> saved = answersIn(file, file);
    List<Question> changed =
        Question.settings()
            .filter(one -> !one.isSame(saved.getOrDefault(one, ""), answers.getOrDefault(one, "")))
            .toList();
    boolean login = changed.stream().anyMatch(Question::isOfTheLogin);
    Map<String, String> values = new HashMap<>();
    Question.settings()
        .filter(question -> changed.contains(question) || (login && question.isOfTheLogin()))
        .forEach(question -> values.put(question.key(), answers.getOrDefault(question, "")));
    values.computeIfPresent(Question.SIGNATURE.key(), (key, text) -> SettingLines.write(text));
    return values;
  }

  private MailSetup setup(Edits edits) {
    return MailSetup.of(withSmtpPassword(edits));
  }

  private Map<String, String> withSmtpPassword(Edits edits) {
    Map<String, String> given = new HashMap<>(environment);
    String typed = edits.answer(Question.SMTP_PASSWORD).strip();
    if (!typed.isEmpty()) {
      given.put(Setting.PROTON_SMTP_PASSWORD.name(), typed);
    }
    return given;
  }

  private static Map<Question, String> answersIn(Settings first, Settings second) {
    Map<Question, String> answers = new EnumMap<>(Question.class);
    Question.settings()
        .forEach(
            question ->
                answers.put(
                    question,
                    answerIn(first, question)
                        .or(() -> answerIn(second, question))
                        .map(question::spelled)
                        .orElse(question.usual)));
    settleAuto(answers, Question.IMAP_SECURITY, Question.IMAP_PORT, "993");
    settleAuto(answers, Question.SMTP_SECURITY, Question.SMTP_PORT, "465");
    return answers;
  }

  private static Optional<String> answerIn(Settings settings, Question question) {
    return settings
        .text(question.setting)
        .map(
            value ->
                switch (question) {
                  case HIDDEN -> CommaList.join(settings.names(question.setting));
                  case SIGNATURE -> SettingLines.read(value);
                  default -> value;
                });
  }

  private static void settleAuto(
      Map<Question, String> answers, Question security, Question port, String sslPort) {
    answers.replace(security, "auto", sslPort.equals(answers.get(port)) ? "ssl" : "starttls");
  }

  private static @Nullable Secret secret(String typed) {
    return typed.isEmpty() ? null : new Secret(typed);
  }
}
