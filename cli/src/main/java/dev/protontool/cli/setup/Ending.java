package dev.protontool.cli.setup;

import dev.protontool.cli.clients.ClientConfiguration;
import dev.protontool.cli.clients.Server;
import dev.protontool.mail.MailSetup;
import dev.protontool.mail.SetupResult;
import dev.protontool.safety.shared.outgoing.Senders;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the owner takes away from setup. None of it is secret. */
record Ending(String summary, List<String> warnings, String configuration, String prompt) {
  private static final String PROMPT =
      """
      Please register the MCP server below with the MCP client that you are running in, for my \
      user and not only for this project. It speaks stdio. Keep the servers that are already \
      configured. If you cannot do it yourself, tell me which file to edit and what to put in it. \
      %s When it is done, remind me to restart the client fully.

      %s""";

  static Ending of(Map<String, String> environment, SetupResult result) {
    String storeProblem = result.storeProblem();
    Map<String, String> rest = new HashMap<>(environment);
    List<String> overriding = new ArrayList<>();
    for (Question question : Question.values()) {
      String value = rest.remove(question.key());
      if (value != null && !value.isBlank()) {
        overriding.add(question.key());
      }
    }
    Settings settings = Settings.load(rest);
    boolean stored = storeProblem == null && MailSetup.of(rest).hasStoredPassword();
    Map<String, String> toFillIn = new LinkedHashMap<>();
    if (!stored) {
      toFillIn.put(Question.PASSWORD.key(), "");
      settings
          .secret(Setting.PROTON_SMTP_PASSWORD)
          .ifPresent(unused -> toFillIn.put(Setting.PROTON_SMTP_PASSWORD.name(), ""));
    }
    String variables = String.join(" and ", toFillIn.keySet());
    List<String> warnings = new ArrayList<>();
    if (storeProblem != null) {
      warnings.add(
          "%s %s, and run %s again. Or fill in %s in your client's configuration, as plain text, and set that in your shell for proton-tool too."
              .formatted(
                  storeProblem,
                  storeProblem.contains("no Secret Service")
                      ? "Install and start one, such as GNOME Keyring or KeePassXC"
                      : "Unlock the store",
                  settings.ownerCommand("mail setup"),
                  variables));
    }
    if (new Senders(settings).all().isEmpty()) {
      warnings.add(
          "The username is not an address, so mail can be read but not sent. Add the address to send from to the settings file, as PROTON_ALLOWED_SENDERS.");
    }
    if (!overriding.isEmpty()) {
      warnings.add(
          "Your shell sets %s. Commands that you run there use that, and not what was saved."
              .formatted(String.join(", ", overriding)));
    }
    String configuration = new ClientConfiguration().with(Server.MAIL, settings, toFillIn).text();
    return new Ending(
        "The settings are in %s%s."
            .formatted(
                settings.file(),
                stored ? ", and the password is in your system's credential store" : ""),
        warnings,
        configuration,
        PROMPT.formatted(
            stored
                ? "It needs no password, so do not ask me for one."
                : "Do not ask me for the password: leave "
                    + variables
                    + " empty, and tell me where to fill it in myself.",
            configuration));
  }
}
