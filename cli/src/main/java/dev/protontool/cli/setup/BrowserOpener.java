package dev.protontool.cli.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.cli.terminal.Terminal;
import dev.protontool.safety.shared.files.OwnerOnly;
import dev.protontool.safety.shared.files.PrivateFolder;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Opens a secret link in the browser. Every user can read a program's arguments, so the browser is
 * given a file that only its owner can read, which leads on to the link.
 */
final class BrowserOpener implements AutoCloseable {
  private final Path file;

  BrowserOpener(PrivateFolder shared) {
    file = shared.path().resolve("setup-" + ProcessHandle.current().pid() + ".html");
  }

  void open(String link, Terminal terminal) {
    String system = System.getProperty("os.name");
    List<String> command =
        system.startsWith("Windows")
            ? List.of("rundll32", "url.dll,FileProtocolHandler", file.toString())
            : List.of(system.startsWith("Mac") ? "open" : "xdg-open", file.toString());
    ProcessBuilder opener =
        new ProcessBuilder(command)
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD);
    if (system.startsWith("Linux") && !hasDesktop(opener.environment())) {
      // xdg-open would give the link to a text browser, which would use it up unseen.
      terminal.line("There is no desktop here, so no browser was started.");
      return;
    }
    try {
      file.toFile().deleteOnExit();
      OwnerOnly.replace(file, pageLeadingTo(link).getBytes(UTF_8));
      opener.start().getOutputStream().close();
    } catch (IOException e) {
      terminal.line("No browser could be started. Open the link yourself.");
    }
  }

  @Override
  public void close() throws IOException {
    if (Files.exists(file)) {
      Files.delete(file);
    }
  }

  private static String pageLeadingTo(String link) {
    return """
        <!doctype html>
        <meta charset="utf-8">
        <meta http-equiv="refresh" content="0; url=%1$s">
        <title>proton-tool</title>
        <a href="%1$s">Go on to setup</a>
        """
        .formatted(link);
  }

  private static boolean hasDesktop(Map<String, String> environment) {
    return Stream.of("DISPLAY", "WAYLAND_DISPLAY", "BROWSER").anyMatch(environment::containsKey);
  }
}
