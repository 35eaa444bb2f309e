package dev.protontool.benchmark;

import java.lang.management.ManagementFactory;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** The tables of one kind of server. */
final class Report {
  /** The most that a first body search should take on the sandbox, in bare FETCHes. */
  private static final int FIRST_BODY_SEARCH = 2;

  /** The most that ten times the mail should cost. */
  private static final int TENFOLD = 12;

  private final Host.Kind kind;
  private final Map<Task, Double> laterAtFirstSize = new EnumMap<>(Task.class);
  private final Map<Task, Double> growth = new EnumMap<>(Task.class);
  private double floor;

  Report(Host.Kind kind) {
    this.kind = kind;
  }

  void printHeading(int size, Trial.Reference reference) {
    floor = reference.warm();
    System.out.printf(
        Locale.ROOT,
        "%n### %s, %,d messages%n%nFloor: %s, and %s in a new process. Load average: %.1f.%n%n",
        kind,
        size,
        time(floor),
        time(reference.first()),
        ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
    System.out.println(
        "| Task | Plain client | In a new process | Its answers right | First call | Times the floor | Times the plain client, warm; new | Later calls | Speed-up over the plain client | First call's cost |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|--:|--:|---|");
  }

  void print(Task task, Trial.Product product, Trial.Plain plain) {
    Double before = laterAtFirstSize.putIfAbsent(task, product.later());
    if (before != null) {
      growth.put(task, product.later() / before);
    }
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %s | %s | %s | %.1f | %.1f; %.1f | %s | %.1f | %s |%n",
        task.title,
        time(plain.time().warm()),
        time(plain.time().first()),
        plain.runs() == 0 ? "" : plain.right() + " of " + plain.runs(),
        time(product.first()),
        product.first() / floor,
        product.first() / plain.time().warm(),
        product.first() / plain.time().first(),
        time(product.later()),
        plain.time().warm() / product.later(),
        product.note());
  }

  static void printAfterAPause(double millis, Trial.Plain plain) {
    System.out.printf(
        Locale.ROOT,
        "- First search by sender, %s s after `list_folders`: %s, a speed-up of %.1f over the plain client.%n",
        Trial.PAUSE_SECONDS,
        time(millis),
        plain.time().warm() / millis);
  }

  void printTextFloor(Trial.Product body, double floor) {
    System.out.printf(
        Locale.ROOT,
        "- Bare FETCH of every text: %s. The first body search takes %.1f times that.%s%n",
        time(floor),
        body.whole() / floor,
        kind == Host.Kind.SANDBOX ? " " + verdict(body.whole() / floor, FIRST_BODY_SEARCH) : "");
  }

  static void printTenfold(double times) {
    System.out.printf(
        Locale.ROOT,
        "%nTen times the mail takes %.1f times as long. %s%n",
        times,
        verdict(times, TENFOLD));
  }

  private static String verdict(double times, int target) {
    return "The target of %s is %s.".formatted(target, times <= target ? "met" : "missed");
  }

  static void printCommandLine(double without, double first, double later) {
    System.out.printf(
        Locale.ROOT,
        "- Body search on the command line: %s. With the cache on disk: %s, and later runs %s, a speed-up of %.1f.%n",
        time(without),
        time(first),
        time(later),
        without / later);
  }

  void printGrowth() {
    StringJoiner line = new StringJoiner(", ", "\nLater calls, last size over first: ", ".");
    growth.forEach((task, times) -> line.add(String.format(Locale.ROOT, "%s %.1f", task, times)));
    System.out.println(line.setEmptyValue(""));
  }

  static String time(double millis) {
    return millis < 1000
        ? String.format(Locale.ROOT, "%.0f ms", millis)
        : String.format(Locale.ROOT, "%.1f s", millis / 1000);
  }
}
