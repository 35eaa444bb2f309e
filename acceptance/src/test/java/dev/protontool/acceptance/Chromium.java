package dev.protontool.acceptance;

import static dev.protontool.acceptance.Finished.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.Map;

/** A Node script that drives Chromium through chromium.mjs, one JSON line at a time. */
final class Chromium implements AutoCloseable {
  private static final Path SCRIPTS = Path.of("src/test/resources").toAbsolutePath();

  private final Process node;

  Chromium(String script, Path profile) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(OutsideProgram.require("node"), SCRIPTS.resolve(script).toString());
    builder.environment().putAll(environment(profile));
    node = builder.redirectError(Redirect.INHERIT).start();
  }

  /** What a script needs to use chromium.mjs. The browser cannot reach the user's keyring. */
  static Map<String, String> environment(Path profile) {
    return Map.of(
        "CHROMIUM", OutsideProgram.require("chromium"),
        "DRIVER", OutsideProgram.require("chromedriver"),
        "CHROMIUM_MODULE", SCRIPTS.resolve("chromium.mjs").toUri().toString(),
        "DBUS_SESSION_BUS_ADDRESS", "disabled:",
        "HOME", profile.toString());
  }

  JsonNode step(String action, Object argument) throws IOException {
    node.outputWriter(UTF_8)
        .append(JSON.writeValueAsString(Map.of(action, argument)) + "\n")
        .flush();
    String shown = node.inputReader(UTF_8).readLine();
    assertThat(shown).as("the browser's answer").isNotNull();
    JsonNode page = JSON.readTree(shown);
    assertThat(page.has("failure")).as("%s %s: %s", action, argument, shown).isFalse();
    return page;
  }

  @Override
  public void close() throws IOException {
    node.getOutputStream().close();
    node.onExit().join();
  }
}
