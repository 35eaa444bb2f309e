package dev.protontool.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.sandbox.GeneratedAccount;
import dev.protontool.sandbox.SandboxMessage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Counts the calls and bytes that everyday questions take, and checks each answer. */
final class Jobs {
  private static final int GENERATED = 7000;
  private static final int IN_THE_THREAD = 12;
  private static final String OWNER = "me@proton.example";
  private static final String MARIA = "maria.lindqvist@renovation.example";

  private static final List<Job> JOBS =
      List.of(
          new Job(
              "Triage 20 unread",
              "search_mail",
              Map.of("query", "in:inbox is:unread", "snippets", true, "limit", 20),
              result -> result.findValues("snippet").size() == 20),
          new Job(
              "Catch up on a 12-mail thread",
              "find_thread",
              Map.of("subject", "Kitchen renovation", "bodies", true),
              result ->
                  result.findValuesAsText("body").size() == IN_THE_THREAD
                      && IntStream.range(0, IN_THE_THREAD)
                          .allMatch(
                              turn ->
                                  result.findValuesAsText("body").stream()
                                          .filter(body -> body.contains(point(turn)))
                                          .count()
                                      == 1)),
          new Job(
              "What awaits my reply",
              "search_mail",
              Map.of("query", "is:awaiting-me"),
              result ->
                  subjects(result).contains("Tile samples")
                      && !subjects(result).contains("Re: Kitchen renovation")),
          new Job(
              "Who has not answered me",
              "search_mail",
              Map.of("query", "is:awaiting-them"),
              result ->
                  Collections.frequency(subjects(result), "Re: Kitchen renovation") == 1
                      && !subjects(result).contains("Tile samples")),
          new Job(
              "The PDF that mentions the boiler warranty",
              "search_mail",
              Map.of("query", "boiler warranty", "in_attachments", true),
              result -> result.at("/messages/0/matched_in/0").asText().equals("scan.pdf")),
          new Job(
              "Maria's address",
              "find_contacts",
              Map.of("name", "Maria Lindqvist"),
              result -> result.at("/contacts/0/address").asText().equals(MARIA)));

  private Jobs() {}

  static List<Job> all() {
    return Stream.concat(JOBS.stream(), MailboxQuestions.JOBS.stream()).toList();
  }

  static void report(Path launcher, Path home, Host.Kind kind, List<Job> jobs)
      throws IOException, InterruptedException {
    GeneratedAccount generated = GeneratedAccount.of(GENERATED, Benchmark.SEED);
    List<SandboxMessage> account = new ArrayList<>();
    generated.forEach(account::add);
    account.addAll(
        planted(
            account.stream()
                .map(SandboxMessage::arrived)
                .max(Comparator.naturalOrder())
                .orElseThrow()));
    account.addAll(MailboxQuestions.planted());
    System.out.printf(
        Locale.ROOT,
        "%n### Everyday jobs: %s, %,d messages%n%n| Job | Calls | Bytes | In a new process |%n|---|--:|--:|--:|%n",
        kind,
        account.size());
    try (Host host = kind.start(account)) {
      for (Job job : jobs) {
        try (McpProcess server =
            new McpProcess(List.of(launcher.toString()), home, host.environment())) {
          run(job, server);
        }
      }
    }
  }

  /** Follows the cursor, as a model would, while time runs out before the answer is found. */
  private static void run(Job job, McpProcess server) throws IOException {
    Map<String, Object> arguments = new HashMap<>(job.arguments());
    Stopwatch watch = new Stopwatch();
    int bytes = 0;
    for (int calls = 1; ; calls++) {
      JsonNode result = server.call(job.tool(), arguments);
      bytes += result.toString().getBytes(UTF_8).length;
      if (job.isRight().test(result)) {
        System.out.printf(
            Locale.ROOT,
            "| %s | %d | %,d | %s |%n",
            job.title(),
            calls,
            bytes,
            Report.time(watch.millis()));
        return;
      }
      if (result.path("complete").asBoolean() || !result.has("next_cursor")) {
        throw new IllegalStateException(job.title() + " gave " + result);
      }
      arguments.put("cursor", result.get("next_cursor").asText());
    }
  }

  private static List<SandboxMessage> planted(Instant newest) throws IOException {
    List<SandboxMessage> mail = new ArrayList<>();
    String text = "";
    for (int turn = 0; turn < IN_THE_THREAD; turn++) {
      String quoted =
          turn == 0 ? "" : "\n\nOn 1 July 2026, someone wrote:\n" + text.replaceAll("(?m)^", "> ");
      text =
          point(turn)
              + "\nI have been through the drawings for step %1$d again, and the fitter agrees that\nstep %1$d can start once the worktop has been measured. Does that suit you?"
                  .formatted(turn)
              + quoted;
      TestLetter letter =
          turn == 0
              ? TestLetter.about("Kitchen renovation")
              : TestLetter.about("Re: Kitchen renovation").answering("kitchen" + (turn - 1));
      letter.id("kitchen" + turn).text(text);
      mail.add(
          turn % 2 == 0
              ? SandboxMessage.of(
                  "INBOX",
                  newest.plusSeconds(1 + turn),
                  letter.from("María Lindqvist", MARIA).bytes())
              : SandboxMessage.of(
                  "Sent",
                  newest.plusSeconds(1 + turn),
                  letter.from("Me", OWNER).header("To", MARIA).bytes()));
    }
    mail.add(
        SandboxMessage.of(
            "INBOX",
            newest.plusSeconds(20),
            TestLetter.about("Tile samples")
                .from("Maria Lindqvist", "maria@stranger.example")
                .bytes()));
    // The oldest of all, so that every other document is read first.
    mail.add(
        SandboxMessage.of(
            "Archive",
            Instant.parse("2001-01-01T00:00:00Z"),
            TestLetter.about("Paperwork")
                .file(
                    "scan.pdf",
                    "application/pdf",
                    Specimen.pdf(1, "The boiler has a warranty of ten years"))
                .bytes()));
    return mail;
  }

  private static String point(int turn) {
    return "Point " + (char) ('A' + turn) + " is settled.";
  }

  private static List<String> subjects(JsonNode result) {
    return result.findValuesAsText("subject");
  }
}
