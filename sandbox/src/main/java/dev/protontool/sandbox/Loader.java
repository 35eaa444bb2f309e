package dev.protontool.sandbox;

import dev.protontool.sandbox.internal.account.Account;
import dev.protontool.sandbox.internal.account.StoredMessage;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Puts messages into an account in order, while other threads parse and seal the next ones. */
final class Loader {
  private static final int MAX_IN_FLIGHT = 256;

  private record Sealing(SandboxMessage message, CompletableFuture<StoredMessage> stored) {}

  private Loader() {}

  static void load(Account account, Iterable<SandboxMessage> messages) {
    ExecutorService workers =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      Queue<Sealing> inFlight = new ArrayDeque<>();
      for (SandboxMessage message : messages) {
        Supplier<StoredMessage> seal = account.prepare(message.arrived(), message.raw());
        inFlight.add(new Sealing(message, CompletableFuture.supplyAsync(seal, workers)));
        if (inFlight.size() > MAX_IN_FLIGHT) {
          finish(account, inFlight.remove());
        }
      }
      inFlight.forEach(sealing -> finish(account, sealing));
    } finally {
      workers.shutdownNow();
    }
  }

  static void add(Account account, SandboxMessage message, StoredMessage stored) {
    account.change(
        () -> {
          account.add(stored, message.folder(), message.labels(), message.flags());
          account.mirror().learnOf(stored);
        });
  }

  private static void finish(Account account, Sealing sealing) {
    add(account, sealing.message(), sealing.stored().join());
  }
}
