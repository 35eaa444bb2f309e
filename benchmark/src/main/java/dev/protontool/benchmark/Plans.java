package dev.protontool.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.sandbox.SandboxMessage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Archives a whole inbox by one plan, beside the IMAP commands that only move it. */
final class Plans {
  private static final List<Integer> SIZES = List.of(10_000, 100_000);

  private Plans() {}

  static void report(Path launcher, Path home, Host.Kind kind)
      throws IOException, InterruptedException {
    System.out.printf(
        "%n### Archiving by plan: %s, with a heap of 512 MB%n%n| Messages | Calls | Bytes | Time | Times the smallest | Bare moves | Times those | Peak | Undo |%n|--:|--:|--:|--:|--:|--:|--:|--:|--:|%n",
        kind);
    double smallest = 0;
    double growth = 0;
    for (int size : SIZES) {
      List<String> command =
          Java.withProductOptions(
              launcher, "-Xmx512m", "-jar", Java.library(launcher, "mcp-mail.jar").toString());
      double bare = bare(kind, size);
      try (Host host = kind.start(newsletters(size));
          McpProcess server = new McpProcess(command, home, host.environment())) {
        Stopwatch watch = new Stopwatch();
        JsonNode plan =
            server.call(
                "move_to_folder", Map.of("query", "in:inbox from:deals", "to_folder", "Archive"));
        List<JsonNode> results =
            untilNoneLeft(
                server,
                "move_to_folder",
                Map.of("plan_id", plan.path("plan_id").asText(), "confirmed", true));
        double millis = watch.millis();
        requireIn(server, "Archive", size + 1);
        Stopwatch back = new Stopwatch();
        untilNoneLeft(
            server,
            "undo",
            Map.of("undo_id", results.get(0).path("undo_id").asText(), "confirmed", true));
        double undo = back.millis();
        requireIn(server, "INBOX", size);
        smallest = smallest == 0 ? millis : smallest;
        growth = millis / smallest;
        System.out.printf(
            Locale.ROOT,
            "| %,d | %d | %,d | %s | %.1f | %s | %.1f | %s | %s |%n",
            size,
            1 + results.size(),
            (plan.toString() + results).getBytes(UTF_8).length,
            Report.time(millis),
            growth,
            Report.time(bare),
            millis / bare,
            server.memory("VmHWM"),
            Report.time(undo));
      }
    }
    Report.printTenfold(growth);
  }

  private static List<JsonNode> untilNoneLeft(
      McpProcess server, String tool, Map<String, Object> arguments) throws IOException {
    List<JsonNode> results = new ArrayList<>();
    do {
      results.add(server.call(tool, arguments));
    } while (results.get(results.size() - 1).path("left").asInt() > 0);
    return results;
  }

  private static void requireIn(McpProcess server, String folder, int count) throws IOException {
    JsonNode status = server.call("list_folders", Map.of("folder", folder));
    if (status.path("total").asInt() != count) {
      throw new IllegalStateException("Expected " + count + " messages: " + status);
    }
  }

  /** The server's search and the moves. It checks nothing before or after, and keeps no record. */
  private static double bare(Host.Kind kind, int size) throws IOException, InterruptedException {
    try (Host host = kind.start(newsletters(size))) {
      Stopwatch watch = new Stopwatch();
      try (BareImap imap = new BareImap(host.environment())) {
        imap.discard("SELECT INBOX");
        imap.discard("UID SEARCH FROM deals");
        // In the product's chunks.
        int chunk = kind == Host.Kind.SANDBOX ? 300 : 1000;
        for (int first = 1; first <= size; first += chunk) {
          imap.discard(
              "UID MOVE %s:%s Archive".formatted(first, Math.min(size, first + chunk - 1)));
        }
      }
      return watch.millis();
    }
  }

  /** One more lies in Archive, so that the folder exists. */
  private static List<SandboxMessage> newsletters(int count) {
    return IntStream.rangeClosed(0, count)
        .mapToObj(
            n ->
                SandboxMessage.of(
                    n == 0 ? "Archive" : "INBOX",
                    Instant.parse("2020-01-01T00:00:00Z").plusSeconds(600L * n),
                    TestLetter.about("Deal " + n)
                        .from("Shop", "deals@shop.example")
                        .text("Everything must go. ".repeat(100))
                        .bytes()))
        .toList();
  }
}
