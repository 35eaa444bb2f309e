package dev.protontool.benchmark;

import dev.protontool.sandbox.GeneratedAccount;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Searches by sender, with default settings, in a large account and in one ten times its size. */
final class Scale {
  private static final List<Integer> SIZES = List.of(50_000, 500_000);

  private Scale() {}

  static void report(Path launcher, Path home) throws IOException, InterruptedException {
    System.out.printf(
        "%n### Very large mailboxes: sandbox%n%n| Messages | First search by sender | Later ones | Times the smallest | Peak |%n|--:|--:|--:|--:|--:|%n");
    double smallest = 0;
    double growth = 0;
    for (int size : SIZES) {
      GeneratedAccount account = GeneratedAccount.of(size, Benchmark.SEED);
      try (Host host = Host.Kind.SANDBOX.start(account)) {
        Trial.Product product =
            new Trial(launcher, home, host, account, Set.of(Task.SENDER)).inOneProcess(Task.SENDER);
        smallest = smallest == 0 ? product.later() : smallest;
        growth = product.later() / smallest;
        System.out.printf(
            Locale.ROOT,
            "| %,d | %s | %s | %.1f | %s |%n",
            size,
            Report.time(product.whole()),
            Report.time(product.later()),
            growth,
            product.peak());
      }
    }
    Report.printTenfold(growth);
  }
}
