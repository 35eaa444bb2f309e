package dev.protontool.cli.setup;

import dev.protontool.mail.MailSetup;
import dev.protontool.mail.SetupResult;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Settings;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The form behind both the page and the terminal. */
final class SetupForm {
  /**
   * What came of one submission: a problem that kept the servers from being tried, or their
   * verdicts, with an ending if both were good.
   *
   * @param field the setting whose answer has the problem
   */
  record Attempt(
      @Nullable String field,
      @Nullable String problem,
      @Nullable SetupResult result,
      @Nullable Ending ending) {}

  private final Map<String, String> environment;
  private final Settings settings;
  private final MailSetup setup;

  SetupForm(Map<String, String> environment) {
    this.environment = environment;
    this.settings = Settings.load(environment);
    this.setup = MailSetup.of(environment);
  }

  /** Empty for the default profile. */
  String profile() {
    return settings.profile().isDefault() ? "" : settings.profile().name();
  }

  /** What starts setup again for this profile. */
  String command() {
    return settings.ownerCommand("mail setup");
  }

  boolean hasStoredPassword() {
    return setup.hasStoredPassword();
  }

  /** The present settings, or else Bridge's usual ones. The password is always empty. */
  Map<Question, String> present() {
    Map<Question, String> answers = new EnumMap<>(Question.class);
    for (Question question : Question.values()) {
      answers.put(
          question,
          question == Question.PASSWORD
              ? ""
              : spelled(question, settings.text(question.setting).orElse(question.usual)));
    }
    settleAuto(answers, Question.IMAP_SECURITY, Question.IMAP_PORT, "993");
    settleAuto(answers, Question.SMTP_SECURITY, Question.SMTP_PORT, "465");
    return answers;
  }

  Attempt submit(Map<Question, String> answers) {
    Map<String, String> values = new HashMap<>();
    for (Question question : Question.values()) {
      String answer = answers.getOrDefault(question, "");
      if (answer.isBlank() && !question.usual.isEmpty()) {
        return new Attempt(question.key(), question.label + " is needed.", null, null);
      }
      values.put(question.key(), spelled(question, answer));
    }
    String password = answers.getOrDefault(Question.PASSWORD, "");
    values.remove(Question.PASSWORD.key());
    try {
      // Spaces around a pasted password are seldom part of it.
      SetupResult result =
          setup.save(values, password.isBlank() ? null : new Secret(password.strip()));
      if (!result.saved()
          && !password.isBlank()
          && !password.equals(password.strip())
          && String.valueOf(result.imapProblem()).contains("refused the login")) {
        result = setup.save(values, new Secret(password));
      }
      Ending ending = result.saved() ? Ending.of(environment, result) : null;
      return new Attempt(null, null, result, ending);
    } catch (ToolException e) {
      return refused(e.getMessage());
    }
  }

  private static Attempt refused(String message) {
    for (Question question : Question.values()) {
      if (message.startsWith(question.key() + " ")) {
        String problem = question.label + message.substring(question.key().length());
        return new Attempt(question.key(), problem, null, null);
      }
    }
    return new Attempt(null, message, null, null);
  }

  /** A choice as the page spells it. */
  private static String spelled(Question question, String answer) {
    return switch (question) {
      case IMAP_SECURITY, SMTP_SECURITY, MODE, APPROVAL ->
          answer.toLowerCase(Locale.ROOT).replace("organize", "organise");
      // A list in the settings file comes as lines, which a text field would run together.
      case HIDDEN -> String.join(", ", answer.lines().toList());
      case SIGNATURE ->
          answer.contains("\n") ? answer.replace("\r", "") : answer.replace("\\n", "\n");
      case CACHE -> answer.matches("(?i)1|true|on") ? "1" : "";
      default -> answer;
    };
  }

  private static void settleAuto(
      Map<Question, String> answers, Question security, Question port, String sslPort) {
    answers.replace(security, "auto", sslPort.equals(answers.get(port)) ? "ssl" : "starttls");
  }
}
