package dev.protontool.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.sandbox.GeneratedAccount;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Times a reference as the first work of a new JVM, which is what the product's first call is. */
public final class NewProcess {
  static final String FLOOR = "FLOOR";

  private NewProcess() {}

  /** Takes {@link #FLOOR} or a task's name, the account's size, and the message to ask about. */
  public static void main(String[] args) throws IOException {
    GeneratedAccount.Truth about =
        GeneratedAccount.of(Integer.parseInt(args[1]), Benchmark.SEED)
            .truths()
            .get(Integer.parseInt(args[2]));
    Stopwatch watch = new Stopwatch();
    try (PlainClient client = new PlainClient(System.getenv())) {
      if (args[0].equals(FLOOR)) {
        client.discardEnvelopes();
      } else {
        client.run(Task.valueOf(args[0]), about);
      }
      System.out.println(watch.millis());
    }
  }

  static double millis(
      Path launcher, Map<String, String> settings, String what, int size, int about)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
            Java.withProductOptions(
                launcher,
                "-cp",
                Java.CLASS_PATH,
                NewProcess.class.getName(),
                what,
                "" + size,
                "" + about));
    builder.environment().putAll(settings);
    Process process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    return Double.parseDouble(new String(process.getInputStream().readAllBytes(), UTF_8));
  }
}
