package dev.protontool.pass.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the process. Arguments are never read by a shell. */
public final class Launch {
  private static final String REASON = "PROTON_PASS_AGENT_REASON";
  private static final String REASON_FROM_STDIN =
      REASON + "=$(command -p cat) && export " + REASON + " && exec \"$0\" \"$@\"";

  private Launch() {}

  public static ProcessBuilder builder(List<String> command, Map<String, String> environment) {
    ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command));
    // Inherited entries keep their bytes, which a JVM without a locale could not write again.
    builder
        .environment()
        .entrySet()
        .removeIf(entry -> !entry.getValue().equals(environment.get(entry.getKey())));
    environment.forEach(builder.environment()::putIfAbsent);

    return builder;
  }

  static Process start(
      List<String> command, Map<String, String> environment, @Nullable String reason)
      throws IOException {
    ProcessBuilder builder = builder(command, environment);
    String piped = "";
    if (reason != null && canSetVariable(reason)) {
      builder.environment().put(REASON, reason);
    } else if (reason != null) {
      builder.command().addAll(0, List.of("/bin/sh", "-c", REASON_FROM_STDIN));
      piped = reason;
    }
    Process process = builder.start();
    try (OutputStream in = process.getOutputStream()) {
      in.write(piped.getBytes(UTF_8));
    } catch (IOException endedAlready) {
      // Its exit status tells why.
    }
    return process;
  }

  /** Without a UTF-8 locale, as MCP clients start it, a JVM writes other letters as "?". */
  public static boolean canSetVariable(String text) {
    return File.separatorChar == '\\'
        || text.chars().allMatch(letter -> letter < 0x80)
        || (Charset.defaultCharset().equals(UTF_8)
            && "UTF-8".equals(System.getProperty("sun.jnu.encoding")));
  }
}
