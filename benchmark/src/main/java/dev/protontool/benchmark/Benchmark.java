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

  @Parameters(hidden = true)
  Path launcher = Path.of("mcp-mail");

  @Option(names = "--sizes", split = ",", description = "Messages in the account.")
  List<Integer> sizes = List.of(5000, 50_000);

  @Option(names = "--servers", split = ",", description = "Of: ${COMPLETION-CANDIDATES}.")
  Set<Host.Kind> servers = EnumSet.allOf(Host.Kind.class);

  @Option(names = "--tasks", split = ",", description = "Of: ${COMPLETION-CANDIDATES}.")
  Set<Task> tasks = EnumSet.allOf(Task.class);

  @Option(names = "--no-inputs", description = "Leave out the table of large inputs.")
  boolean noInputs;

  @Option(names = "--no-jobs", description = "Leave out the tables of everyday jobs and of plans.")
  boolean noJobs;

  @Option(names = "--hold", description = "Keep each server loaded; Enter times the product again.")
  boolean hold;

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Benchmark()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    Path scratch = Files.createTempDirectory("proton-tool-benchmark");
    try {
      Startup.useOnce(launcher, scratch.resolve("home"));
      Startup.report(launcher, scratch.resolve("home"));
      for (Host.Kind kind : servers) {
        Report report = new Report(kind);
        for (int size : sizes) {
          measure(kind, GeneratedAccount.of(size, SEED), scratch.resolve("home"), report);
        }
        report.printGrowth();
        if (!noJobs) {
          Jobs.report(launcher, scratch.resolve("home"), kind, Jobs.all());
          Plans.report(launcher, scratch.resolve("home"), kind);
        }
      }
      if (!noInputs) {
        Growth.report(launcher, scratch.resolve("home"));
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
      Trial trial = new Trial(launcher, home, host, account);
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
          Report.printTextFloor(body, trial.textFloor());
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
