package dev.protontool.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.sandbox.GeneratedAccount;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints Markdown tables of one run, and fails at the product's first wrong answer. */
@Command(name = "benchmark/run", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class Benchmark implements Callable<Integer> {
  static final long SEED = 1;

  /** The tables after the line on starting. */
  enum Part {
    SEARCHES,
    JOBS,
    PLANS,
    INPUTS,
    SCALE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Parameters(hidden = true)
  Path launcher = Path.of("mcp-mail");

  @Option(names = "--sizes", split = ",", description = "Messages in the account.")
  List<Integer> sizes = List.of(5000, 50_000);

  @Option(names = "--servers", split = ",", description = "Of: ${COMPLETION-CANDIDATES}.")
  Set<Host.Kind> servers = EnumSet.allOf(Host.Kind.class);

  @Option(names = "--tasks", split = ",", description = "Of: ${COMPLETION-CANDIDATES}.")
  Set<Task> tasks = EnumSet.allOf(Task.class);

  @Option(
      names = "--parts",
      split = ",",
      description = "Of: ${COMPLETION-CANDIDATES}. The last needs BENCHMARK_HEAP=10g.")
  Set<Part> parts = EnumSet.complementOf(EnumSet.of(Part.SCALE));

  @Option(names = "--hold", description = "Keep each server loaded; Enter times the product again.")
  boolean hold;

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Benchmark()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    Path scratch = Files.createTempDirectory("proton-tool-benchmark");
    Path home = scratch.resolve("home");
    try {
      Startup.useOnce(launcher, home);
      Startup.report(launcher, home);
      for (Host.Kind kind : servers) {
        if (parts.contains(Part.SEARCHES)) {
          Report report = new Report(kind);
          for (int size : sizes) {
            measure(kind, GeneratedAccount.of(size, SEED), home, report);
          }
          report.printGrowth();
        }
        if (parts.contains(Part.JOBS)) {
          Jobs.report(launcher, home, kind, Jobs.all());
        }
        if (parts.contains(Part.PLANS)) {
          Plans.report(launcher, home, kind);
        }
      }
      if (parts.contains(Part.INPUTS)) {
        Growth.report(launcher, home);
      }
      if (parts.contains(Part.SCALE)) {
        Scale.report(launcher, home);
      }
    } finally {
      delete(scratch);
    }
    return 0;
  }

  private void measure(Host.Kind kind, GeneratedAccount account, Path home, Report report)
      throws Exception {
    BufferedReader keyboard = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    try (Host host = kind.start(account)) {
      Trial trial = new Trial(launcher, home, host, account, tasks);
      do {
        report.printHeading(account.truths().size(), trial.floor());
        Map<Task, Trial.Product> products = new EnumMap<>(Task.class);
        for (Task task : tasks) {
          Trial.Product product = trial.product(task);
          products.put(task, product);
          report.print(task, product, trial.plain(task));
        }
        System.out.println();
        if (tasks.contains(Task.SENDER)) {
          Report.printAfterAPause(trial.afterAPause(), trial.plain(Task.SENDER));
        }
        Trial.Product body = products.get(Task.BODY);
        if (body != null) {
          report.printTextFloor(body, trial.textFloor());
          Map<String, String> onDisk =
              Map.of("PROTON_CACHE_ON_DISK", "1", "PROTON_CACHE_KEY", UUID.randomUUID().toString());
          Report.printCommandLine(
              trial.onCommandLine(0, Map.of()),
              trial.onCommandLine(0, onDisk),
              Stopwatch.median(
                  List.of(
                      trial.onCommandLine(1, onDisk),
                      trial.onCommandLine(2, onDisk),
                      trial.onCommandLine(3, onDisk))));
        }
        if (tasks.containsAll(EnumSet.allOf(Task.class))) {
          trial.memory().forEach(System.out::println);
        }
      } while (hold && keyboard.readLine() != null);
    }
  }

  static void delete(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
