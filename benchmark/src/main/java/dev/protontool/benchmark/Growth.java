package dev.protontool.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.sandbox.GeneratedAccount;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Time and memory at an input's usual size, at ten times that, and past its limit. */
final class Growth {
  private static final int CALLS = 7;
  private static final int PAGES_PER_CALL = 200;

  private record Cost(double millis, String peak, String outcome) {
    @Override
    public String toString() {
      return Report.time(millis) + ", " + peak;
    }
  }

  private Growth() {}

  static void report(Path launcher, Path home) throws IOException {
    System.out.println(
        """

        ### Input size, with a heap of 256 MB

        | Input | Usual | Time, peak | At ten times | Times the time | Past the limit | Time, peak | Outcome |
        |---|--:|--:|--:|--:|--:|--:|---|""");
    for (Specimen specimen : Specimen.values()) {
      Cost usual = measure(launcher, home, specimen, specimen.usual);
      Cost tenfold = measure(launcher, home, specimen, specimen.usual * 10);
      Cost past = measure(launcher, home, specimen, specimen.pastLimit);
      if (!usual.outcome().equals("read") || !tenfold.outcome().equals("read")) {
        throw new IllegalStateException(specimen + " was not read: " + tenfold.outcome());
      }
      System.out.printf(
          Locale.ROOT,
          "| %s | %,d | %s | %s | %.1f | %,d | %s | %s |%n",
          specimen.title,
          specimen.usual,
          usual,
          tenfold,
          tenfold.millis() / usual.millis(),
          specimen.pastLimit,
          past,
          past.outcome());
    }
  }

  private static Cost measure(Path launcher, Path home, Specimen specimen, int size)
      throws IOException {
    List<String> command =
        Java.withProductOptions(
            launcher, "-Xmx256m", "-jar", Java.library(launcher, "mcp-mail.jar").toString());
    try (SandboxBridge sandbox = SandboxBridge.start(GeneratedAccount.of(0, 1));
        McpProcess server = new McpProcess(command, home, sandbox.environment())) {
      sandbox.deliver(SandboxMessage.of("INBOX", Instant.EPOCH, specimen.message(size)));
      server.call("list_folders", Map.of("folder", "INBOX"));
      Map<String, Object> arguments = specimen.arguments(size);
      List<Double> times = new ArrayList<>();
      String outcome = "";
      for (int call = 0; call < CALLS; call++) {
        Stopwatch watch = new Stopwatch();
        JsonNode reply = server.attempt(specimen.tool, arguments);
        times.add(watch.millis());
        outcome = outcomeOf(reply);
      }
      return new Cost(Stopwatch.median(times), server.memory("VmHWM"), outcome);
    }
  }

  private static String outcomeOf(JsonNode reply) {
    JsonNode result = reply.at("/result/structuredContent");
    if (reply.has("error")) {
      return "JSON-RPC error";
    }
    if (result.has("error")) {
      return "`" + result.path("error").asText() + "`";
    }
    if (result.path("pages").asInt() > PAGES_PER_CALL) {
      return "read in parts";
    }
    return result.toString().contains(Specimen.WORDS) ? "read" : "misread";
  }
}
