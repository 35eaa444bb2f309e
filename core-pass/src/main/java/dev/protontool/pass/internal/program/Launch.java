package dev.protontool.pass.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.Secret;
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
  private static final String UNESCAPE_REASON =
      REASON + "=$(printf \"$" + REASON + "\") && exec \"$0\" \"$@\"";

  /** What a run is given outside its arguments, which every user of the machine can see. */
  record Input(@Nullable String reason, Secret stdin) {
    static final Input NONE = of(null);

    static Input of(@Nullable String reason) {
      return new Input(reason, new Secret(""));
    }
  }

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

  static Process start(List<String> command, Map<String, String> environment, Input input)
      throws IOException {
    ProcessBuilder builder = builder(command, environment);
    String reason = input.reason();
    if (reason != null && canSetVariable(reason)) {
      builder.environment().put(REASON, reason);
    } else if (reason != null) {
      builder.command().addAll(0, List.of("/bin/sh", "-c", UNESCAPE_REASON));
      builder.environment().put(REASON, inOctal(reason));
    }
    Process process = builder.start();
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.stdin().reveal().getBytes(UTF_8));
    } catch (IOException endedAlready) {
      // Its exit status tells why.
    }
    return process;
  }

  private static String inOctal(String text) {
    StringBuilder escaped = new StringBuilder();
    for (byte unit : text.getBytes(UTF_8)) {
      escaped.append('\\').append(Integer.toOctalString(unit & 0xFF));
    }
    return escaped.toString();
  }

  /** Without a UTF-8 locale, as MCP clients start it, a JVM writes other letters as "?". */
  public static boolean canSetVariable(String text) {
    return File.separatorChar == '\\'
        || text.chars().allMatch(letter -> letter < 0x80)
        || (Charset.defaultCharset().equals(UTF_8)
            && "UTF-8".equals(System.getProperty("sun.jnu.encoding")));
  }
}
