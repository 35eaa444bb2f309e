package dev.protontool.mcp.common.stdio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.shared.json.Rendering;
import dev.protontool.safety.shared.settings.ProcessEnvironment;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The life of a server's process. */
public final class ServerProcess {
  private ServerProcess() {}

  /**
   * Opens a core, serves its tools until the input ends, closes it and exits. A failure to open it,
   * such as a bad setting, is told on stderr.
   */
  public static <C extends AutoCloseable> void run(
      Function<Map<String, String>, C> open, Function<C, ToolServer> server) {
    OutputStream protocol = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    // So that no library can corrupt the protocol by printing.
    System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    System.setOut(System.err);
    System.setProperty("java.awt.headless", "true");
    // On another core, while this one opens the settings and builds the tools.
    new Thread(() -> Wire.JSON.valueToTree(Map.of("", List.of())), "prepare-json").start();

    int status = 0;
    try {
      C core = open.apply(ClientEnvironment.withoutPlaceholders(ProcessEnvironment.read()));
      try {
        server.apply(core).serve(System.in, protocol);
      } finally {
        core.close();
      }
    } catch (Exception e) {
      System.err.println(Rendering.asToolException(e).getMessage());
      status = 1;
    }
    System.exit(status);
  }
}
