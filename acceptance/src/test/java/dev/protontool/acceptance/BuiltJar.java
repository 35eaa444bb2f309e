package dev.protontool.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The runnable jars, started as a client starts them: with no locale and no inherited setting. */
enum BuiltJar {
  MCP_MAIL("mcp-mail/target/mcp-mail.jar"),
  MCP_PASS("mcp-pass/target/mcp-pass.jar"),
  CLI("cli/target/proton-tool.jar");

  static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();

  private final String path;

  BuiltJar(String path) {
    this.path = path;
  }

  Path path() {
    return CHECKOUT.resolve(path);
  }

  List<String> command(String... javaOptions) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // As in the launchers, no statistics file: Java would warn of a locked one on stdout.
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
    command.addAll(List.of(javaOptions));
    command.addAll(List.of("-jar", path().toString()));
    return command;
  }

  ProcessBuilder process(Map<String, String> environment, String... args) {
    List<String> command = command();
    command.addAll(List.of(args));
    return isolated(environment).command(command);
  }

  static ProcessBuilder isolated(Map<String, String> environment) {
    assertThat(environment)
        .as("settings that keep a test away from the user's own files, Bridge and vault")
        .containsKey("PROTON_TOOL_HOME");
    if (Stream.of("PROTON_IMAP_PORT", "PASS_CLI_PATH").noneMatch(environment::containsKey)) {
      assertThat(Path.of(environment.get("PROTON_TOOL_HOME"), "settings.json"))
          .as("a sandbox, named in the environment or else in the settings file")
          .content(UTF_8)
          .contains("PROTON_IMAP_PORT", "PROTON_SMTP_PORT");
    }
    ProcessBuilder process = new ProcessBuilder();
    process.environment().clear();
    // On macOS and Windows there is always a desktop, and it is the user's.
    process
        .environment()
        .put("PROTON_APPROVAL_WINDOW", environment.containsKey("DISPLAY") ? "" : "0");
    process.environment().putAll(environment);
    return process;
  }
}
