package dev.protontool.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;

/** An X server of the test's own, so that no window opens on the user's desktop. */
final class VirtualDesktop implements AutoCloseable {
  private static final String TITLE = "your assistant asks";

  private final String xdotool = OutsideProgram.require("xdotool");
  private final String openbox = OutsideProgram.require("openbox");
  private final Process server;
  private final String display;
  private final Process windowManager;

  VirtualDesktop() throws IOException {
    server =
        new ProcessBuilder(
                OutsideProgram.require("Xvfb"),
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                "1280x800x24")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    display = ":" + server.inputReader(UTF_8).readLine();
    ProcessBuilder manager =
        new ProcessBuilder(openbox)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    manager.environment().put("DISPLAY", display);
    windowManager = manager.start();
  }

  String display() {
    return display;
  }

  /** Waits for the approval window, and then until Approve is armed. */
  void awaitWindow() throws IOException, InterruptedException {
    run("search", "--sync", "--onlyvisible", "--name", TITLE);
    Thread.sleep(2500);
  }

  boolean hasWindow() throws IOException, InterruptedException {
    return run("search", "--onlyvisible", "--name", TITLE) == 0;
  }

  void press(String... keys) throws IOException, InterruptedException {
    assertThat(
            run(
                Stream.concat(Stream.of("key", "--delay", "150"), Stream.of(keys))
                    .toArray(String[]::new)))
        .isZero();
  }

  @Override
  public void close() {
    windowManager.destroy();
    server.destroy();
  }

  private int run(String... arguments) throws IOException, InterruptedException {
    ProcessBuilder command =
        new ProcessBuilder(Stream.concat(Stream.of(xdotool), Stream.of(arguments)).toList());
    command.environment().put("DISPLAY", display);
    return Finished.run(command).status();
  }
}
