package dev.protontool.mail.internal.account;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.StateFile;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * How much all processes together may download unasked from one account in a day.
 *
 * @param received the bytes that this process has had from the server so far
 */
record DailyAllowance(
    StateFile file, String account, long bytes, LongSupplier received, Clock clock) {
  /** A tenth of what makes Gmail suspend IMAP. */
  static final long BYTES = 250_000_000;

  record Used(long day, Map<String, Long> bytes) {}

  private static final StateFile.Section<Used> USED =
      new StateFile.Section<>("used", Used.class, new Used(0, Map.of()));

  /** Runs a pass, and stops it where it reports progress once nothing is left. */
  void spendOn(Consumer<Progress> pass, Progress progress) {
    // Nobody would be told of the damage, and the file holds nothing of value.
    file.removeIf(StateFile.Condition.DAMAGED::equals);
    AtomicLong charged = new AtomicLong(received.getAsLong());
    requireLeft(charged);
    try {
      pass.accept(
          (done, total, what) -> {
            progress.report(done, total, what);
            requireLeft(charged);
          });
    } finally {
      // A call interrupts the pass, and files cannot be written by an interrupted thread.
      boolean interrupted = Thread.interrupted();
      charge(charged);
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void requireLeft(AtomicLong charged) {
    if (charge(charged) >= bytes) {
      throw new ToolException(ErrorCode.FAILED, "Today's allowance for reading ahead is used up.");
    }
  }

  /** Adds what has come since the last charge, and gives today's sum. */
  private long charge(AtomicLong charged) {
    long now = received.getAsLong();
    long today = LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).toEpochDay();
    String key = Fingerprints.of(account, 9);
    Used used =
        file.update(
            USED,
            before -> {
              Map<String, Long> sums =
                  new HashMap<>(before.day() == today ? before.bytes() : Map.of());
              sums.merge(key, now - charged.get(), Long::sum);
              return new Used(today, sums);
            });
    charged.set(now);
    return used.bytes().getOrDefault(key, 0L);
  }
}
