package dev.protontool.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.protontool.sandbox.GeneratedAccount;
import dev.protontool.sandbox.GeneratedAccount.Truth;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Times tasks on one loaded server. The references get their best run, the product its median. */
final class Trial {
  static final int PAUSE_SECONDS = 20;
  private static final int ROUNDS = 10;
  private static final int REFERENCE_RUNS = 3;
  private static final int PRODUCT_RUNS = 3;
  private static final int ATTACHMENT_KILOBYTES = 25_000;

  /**
   * @param first the first call of a new process, with its login
   * @param whole the same with the calls that went on from its cursor
   * @param note what else that call showed
   * @param peak the most memory that the process held
   */
  record Product(double first, double whole, double later, String note, String peak) {}

  /** A reference in the benchmark's warm JVM, and as the first work of a new one. */
  record Reference(double warm, double first) {}

  record Plain(Reference time, int right, int runs) {}

  /** What one round asks about. */
  private record Topic(Truth message, Map<String, Object> ref) {}

  private record Timed(double firstPage, double millis) {}

  private final Path launcher;
  private final Path home;
  private final Host host;
  private final List<Truth> truths;
  private final List<Topic> topics = new ArrayList<>();
  private final Map<Task, Plain> plain = new EnumMap<>(Task.class);
  private int rowBytes;

  /** Picks replies from all over the account, the first from its oldest mail. */
  Trial(Path launcher, Path home, Host host, GeneratedAccount account, Set<Task> tasks)
      throws IOException {
    this.launcher = launcher;
    this.home = home;
    this.host = host;
    this.truths = account.truths();
    boolean namesMessages = tasks.contains(Task.THREAD) || tasks.contains(Task.READ);
    try (McpProcess server = start()) {
      for (int round = 0; round < ROUNDS; round++) {
        Truth reply =
            truths.stream()
                .skip((long) truths.size() * round / ROUNDS)
                .filter(truth -> truth.thread() != truth.number() && !truth.folder().equals("Sent"))
                .findFirst()
                .orElseThrow();
        topics.add(new Topic(reply, namesMessages ? find(server, reply) : Map.of()));
      }
    }
  }

  Reference floor() throws IOException {
    double best = Double.MAX_VALUE;
    for (int run = 0; run < REFERENCE_RUNS; run++) {
      Stopwatch watch = new Stopwatch();
      try (PlainClient client = new PlainClient(host.environment())) {
        client.discardEnvelopes();
        best = Math.min(best, watch.millis());
      }
    }
    return new Reference(best, inNewProcess(NewProcess.FLOOR));
  }

  double textFloor() throws IOException {
    Stopwatch watch = new Stopwatch();
    try (PlainClient client = new PlainClient(host.environment())) {
      client.discardTexts();
      return watch.millis();
    }
  }

  /** The first search by sender of a process that has had a pause to read ahead in. */
  double afterAPause() throws IOException, InterruptedException {
    try (McpProcess server = start()) {
      server.call("list_folders", Map.of());
      Thread.sleep(PAUSE_SECONDS * 1000L);
      return ask(server, Task.SENDER, topics.get(0)).millis();
    }
  }

  /** Whole runs of a text search on the command line, each about another message. */
  double onCommandLine(int round, Map<String, String> settings) throws IOException {
    Truth about = topics.get(round).message();
    List<JsonNode> pages = new ArrayList<>();
    Stopwatch watch = new Stopwatch();
    for (String cursor = ""; pages.isEmpty() || !cursor.isEmpty(); ) {
      List<String> command =
          new ArrayList<>(
              List.of(
                  launcher.resolveSibling("proton-tool").toString(),
                  "mail",
                  "search",
                  "--json",
                  "--all-folders",
                  "--include-locations",
                  "--text",
                  about.reference()));
      if (!cursor.isEmpty()) {
        command.add("--cursor=" + cursor);
      }
      ProcessBuilder builder = McpProcess.isolated(command, home, host.environment());
      builder.environment().putAll(settings);
      JsonNode page = new ObjectMapper().readTree(builder.start().getInputStream().readAllBytes());
      pages.add(page);
      cursor = page.path("next_cursor").asText();
    }
    double millis = watch.millis();
    Answers.check(Task.BODY, List.of(about), pages);
    return millis;
  }

  Plain plain(Task task) throws IOException {
    if (!plain.containsKey(task)) {
      double best = Double.MAX_VALUE;
      int right = 0;
      for (Topic topic : topics.subList(0, REFERENCE_RUNS)) {
        Stopwatch watch = new Stopwatch();
        try (PlainClient client = new PlainClient(host.environment())) {
          Set<Integer> found = client.run(task, topic.message());
          best = Math.min(best, watch.millis());
          List<Truth> answer = task.answer(topic.message(), truths);
          right += found.equals(answer.stream().map(Truth::number).collect(toSet())) ? 1 : 0;
        }
      }
      Reference time = new Reference(best, inNewProcess(task.name()));
      // Its read is of whichever message is last, so there is nothing to check.
      plain.put(task, new Plain(time, right, task == Task.READ ? 0 : REFERENCE_RUNS));
    }
    return plain.get(task);
  }

  /** The middle one of several processes by its first call, except for the long scan of bodies. */
  Product product(Task task) throws IOException {
    List<Product> runs = new ArrayList<>();
    for (int run = 0; run < (task == Task.BODY ? 1 : PRODUCT_RUNS); run++) {
      runs.add(inOneProcess(task));
    }
    runs.sort(Comparator.comparingDouble(Product::first));
    return runs.get(runs.size() / 2);
  }

  private double inNewProcess(String reference) throws IOException {
    int about = topics.get(0).message().number();
    return NewProcess.millis(launcher, host.environment(), reference, truths.size(), about);
  }

  Product inOneProcess(Task task) throws IOException {
    try (McpProcess server = start()) {
      double cpuAtStart = server.cpuMillis();
      Timed first = ask(server, task, topics.get(0));
      String cpu = task == Task.READ ? "" : Report.time(server.cpuMillis() - cpuAtStart) + " CPU";
      String note = cpu + (cpu.isEmpty() || cost(task).isEmpty() ? "" : ", ") + cost(task);
      if (first.millis() > first.firstPage()) {
        note = "Went on by cursor to " + Report.time(first.millis()) + "; " + note;
      }
      List<Double> later = new ArrayList<>();
      for (Topic topic : topics.subList(1, ROUNDS)) {
        later.add(ask(server, task, topic).millis());
      }
      return new Product(
          first.firstPage(), first.millis(), Stopwatch.median(later), note, server.memory("VmHWM"));
    }
  }

  /** On the sandbox, every task in one process, and then the largest attachment. */
  List<String> memory() throws IOException {
    List<String> lines = new ArrayList<>();
    lines.add("A search row with locations: " + rowBytes + " bytes.");
    SandboxBridge sandbox = host.sandbox();
    if (sandbox == null) {
      return lines;
    }
    try (McpProcess server = start()) {
      for (Task task : Task.values()) {
        for (Topic topic : topics) {
          ask(server, task, topic);
        }
      }
      lines.add("Peak resident with every task in one process: " + server.memory("VmHWM") + ".");
      openLargeAttachment(server, sandbox);
      lines.add("After then reading a 25 MB attachment: " + server.memory("VmHWM") + ".");
    }
    return lines;
  }

  private McpProcess start() throws IOException {
    return new McpProcess(List.of(launcher.toString()), home, host.environment());
  }

  private Timed ask(McpProcess server, Task task, Topic topic) throws IOException {
    if (task == Task.READ) {
      find(server, topic.message());
    }
    if (host.sandbox() != null) {
      host.sandbox().counters().reset();
    }
    Map<String, Object> arguments = new HashMap<>(task.arguments(topic.message(), topic.ref()));
    Stopwatch watch = new Stopwatch();
    JsonNode page = server.call(task.tool, arguments);
    double firstPage = watch.millis();
    List<JsonNode> pages = new ArrayList<>(List.of(page));
    while (page.has("next_cursor") && !page.path("complete").asBoolean()) {
      arguments.put("cursor", page.path("next_cursor").asText());
      page = server.call(task.tool, arguments);
      pages.add(page);
    }
    double millis = pages.size() == 1 ? firstPage : watch.millis();
    Answers.check(task, task.answer(topic.message(), truths), pages);
    return new Timed(firstPage, millis);
  }

  private String cost(Task task) {
    SandboxBridge sandbox = host.sandbox();
    if (sandbox == null) {
      return "";
    }
    return task == Task.READ
        ? sandbox.counters().commands("EXAMINE") + " EXAMINE"
        : sandbox.counters().wholeMessageLoads() + " messages loaded";
  }

  private Map<String, Object> find(McpProcess server, Truth message) throws IOException {
    List<Truth> hits = Task.SUBJECT.answer(message, truths);
    JsonNode result;
    // A server that is still building its own index can use up a call's time.
    do {
      result = server.call(Task.SUBJECT.tool, Task.SUBJECT.arguments(message, Map.of()));
    } while (!result.path("complete").asBoolean());
    Answers.check(Task.SUBJECT, hits, List.of(result));
    JsonNode row = result.path("messages").path(hits.indexOf(message));
    rowBytes = Math.max(rowBytes, row.toString().getBytes(UTF_8).length);
    return ref(row);
  }

  private static Map<String, Object> ref(JsonNode row) {
    return Map.of(
        "folder",
        row.path("folder"),
        "uid",
        row.path("uid"),
        "uidvalidity",
        row.path("uidvalidity"));
  }

  /** Text beyond Latin-1 takes the most memory for its size. */
  private static void openLargeAttachment(McpProcess server, SandboxBridge sandbox)
      throws IOException {
    Instant arrived = Instant.parse("2026-12-02T00:00:00Z");
    String id =
        sandbox.deliver(
            SandboxMessage.of("INBOX", arrived, Specimen.CSV.message(ATTACHMENT_KILOBYTES)));
    try {
      JsonNode row = server.call("search_mail", Map.of()).path("messages").path(0);
      if (!server
          .call("read_attachment", ref(row))
          .path("text")
          .asText()
          .startsWith(Specimen.WORDS)) {
        throw new IllegalStateException("The large attachment was misread");
      }
    } finally {
      sandbox.destroy(id);
    }
  }
}
