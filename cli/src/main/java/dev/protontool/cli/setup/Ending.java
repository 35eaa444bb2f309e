package dev.protontool.cli.setup;

import dev.protontool.cli.clients.ClientConfiguration;
import dev.protontool.cli.clients.Server;
import dev.protontool.safety.shared.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the owner takes away from setup. None of it is secret. */
record Ending(String summary, List<String> warnings, String configuration, String prompt) {
  private static final String PROMPT =
      """
      Please register the MCP server below with the MCP client that you are running in, for my \
      user and not only for this project. It speaks stdio. Keep the servers that are already \
      configured. If you cannot do it yourself, tell me which file to edit and what to put in it. \
      %s When it is done, remind me to restart the client fully.

      %s""";

  static Ending of(Map<String, String> environment, @Nullable String storeProblem) {
    Map<String, String> rest = new HashMap<>(environment);
    List<String> overriding = new ArrayList<>();
    for (Question question : Question.values()) {
      String value = rest.remove(question.key());
      if (value != null && !value.isBlank()) {
        overriding.add(question.key());
      }
    }
    Settings settings = Settings.load(rest);
    boolean stored = storeProblem == null;
    List<String> warnings = new ArrayList<>();
    if (!stored) {
      warnings.add(
          storeProblem
              + " Start or unlock the store and run setup again. Or give the password in the variable PROTON_BRIDGE_PASSWORD: fill in its empty value in your client's configuration, where it will be plain text, and set it in your shell for proton-tool.");
    }
    if (!overriding.isEmpty()) {
      warnings.add(
          "Your shell sets %s. Commands that you run there use that, and not what was saved."
              .formatted(String.join(", ", overriding)));
    }
    String configuration =
        new ClientConfiguration()
            .with(Server.MAIL, settings, stored ? Map.of() : Map.of(Question.PASSWORD.key(), ""))
            .text();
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
                : "Do not ask me for the password: leave PROTON_BRIDGE_PASSWORD empty, and tell me where to fill it in myself.",
            configuration));
  }
}
