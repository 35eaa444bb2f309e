package dev.protontool.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.sandbox.GeneratedAccount;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** From starting a process to its tools/list reply. No account is set up, so nothing connects. */
final class Startup {
  private static final int STARTS = 5;
  private static final int MOST_SECONDS_FOR_CLASS_CACHE = 180;

  private Startup() {}

  /** The launcher makes its class cache after a first session, which here is one small search. */
  static void useOnce(Path launcher, Path home) throws IOException, InterruptedException {
    try (Host host = Host.Kind.SANDBOX.start(GeneratedAccount.of(100, 1));
        McpProcess server =
            new McpProcess(List.of(launcher.toString()), home, host.environment())) {
      server.call("search_mail", Map.of("text", "invoice"));
    }
    for (int second = 0; !hasClassCache(home); second++) {
      if (second == MOST_SECONDS_FOR_CLASS_CACHE) {
        throw new IOException("The launcher made no class cache");
      }
      Thread.sleep(1000);
    }
  }

  private static boolean hasClassCache(Path home) throws IOException {
    try (Stream<Path> files = Files.list(home.resolveSibling("cache/proton-tool"))) {
      return files.anyMatch(file -> file.toString().endsWith(".jsa"));
    }
  }

  static void report(Path launcher, Path home) throws IOException {
    List<String> product = List.of(launcher.toString());
    List<String> stock = Java.plain("-cp", Java.CLASS_PATH, StockServer.class.getName());
    List<Double> productTimes = new ArrayList<>();
    List<Double> stockTimes = new ArrayList<>();
    for (int i = 0; i < STARTS; i++) {
      productTimes.add(millisToStart(product, home));
      stockTimes.add(millisToStart(stock, home));
    }
    double ours = Stopwatch.median(productTimes);
    double theirs = Stopwatch.median(stockTimes);
    try (McpProcess server = new McpProcess(product, home, Map.of())) {
      System.out.printf(
          Locale.ROOT,
          "Start: %.0f ms, %.2f of a stock SDK server's %.0f ms. tools/list: %,d bytes. Resident before the first call: %s.%n",
          ours,
          ours / theirs,
          theirs,
          server.toolsReply.getBytes(UTF_8).length,
          server.memory("VmRSS"));
    }
  }

  private static double millisToStart(List<String> command, Path home) throws IOException {
    Stopwatch watch = new Stopwatch();
    McpProcess server = new McpProcess(command, home, Map.of());
    double millis = watch.millis();
    server.close();
    return millis;
  }
}
