package dev.protontool.safety.shared.gate;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.gate.Effect.Meter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Rate limits over sliding windows, shared by every process and kept across restarts. */
public final class Quotas {
  /**
   * How much one meter allows.
   *
   * @param most 0 lifts the limit
   * @param what the unit and period, such as "recipients an hour"
   * @param source the setting that the owner would change
   */
  public record Limit(int most, Duration window, String what, String source) {}

  record Spent(long millis, int amount) {}

  record Stored(Map<String, List<Spent>> meters) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("rates", Stored.class, new Stored(Map.of()));

  private final StateFile state;
  private final Map<Meter, Limit> limits;
  private final Clock clock;

  /** A meter with no entry in {@code limits} is neither limited nor counted. */
  public Quotas(StateFile state, Map<Meter, Limit> limits, Clock clock) {
    this.state = state;
    this.limits = Map.copyOf(limits);
    this.clock = clock;
  }

  /** For an allowance past which a person is asked, where a limit would refuse. */
  public boolean hasRoom(Meter meter, int amount) {
    return isWithin(() -> requireRoom(meter, amount));
  }

  /** How much can be spent now. */
  int room(Meter meter) {
    Limit limit = limits.get(meter);
    if (limit == null || limit.most() == 0) {
      return Integer.MAX_VALUE;
    }
    long start = clock.millis() - limit.window().toMillis();
    return limit.most()
        - spentOn(state.read(SECTION), meter).stream()
            .filter(spent -> spent.millis() > start)
            .mapToInt(Spent::amount)
            .sum();
  }

  public boolean trySpend(Meter meter, int amount) {
    return isWithin(
        () -> {
          Runnable unused = spend(meter, amount);
        });
  }

  private static boolean isWithin(Runnable check) {
    try {
      check.run();
      return true;
    } catch (ToolException e) {
      if (e.code() != ErrorCode.RATE_LIMITED) {
        throw e;
      }
      return false;
    }
  }

  void requireRoom(Meter meter, int amount) {
    Limit limit = limits.get(meter);
    if (limit != null) {
      withSpent(state.read(SECTION), meter, limit, amount);
    }
  }

  /**
   * Checks again under the file's lock, since another process may have spent meanwhile. Gives what
   * takes it back, for an action that certainly did nothing.
   */
  Runnable spend(Meter meter, int amount) {
    Limit limit = limits.get(meter);
    if (limit == null) {
      return () -> {};
    }
    List<Spent> window =
        spentOn(state.update(SECTION, stored -> withSpent(stored, meter, limit, amount)), meter);
    return () -> refund(meter, window.get(window.size() - 1));
  }

  private void refund(Meter meter, Spent spent) {
    try {
      state.update(
          SECTION,
          stored -> {
            List<Spent> window = spentOn(stored, meter);
            window.remove(spent);
            return with(stored, meter, window);
          });
    } catch (ToolException e) {
      // It stays spent, and the caller hears of the failure that matters.
    }
  }

  private static List<Spent> spentOn(Stored stored, Meter meter) {
    return new ArrayList<>(
        stored.meters().getOrDefault(meter.name().toLowerCase(Locale.ROOT), List.of()));
  }

  private static Stored with(Stored stored, Meter meter, List<Spent> window) {
    Map<String, List<Spent>> meters = new HashMap<>(stored.meters());
    meters.put(meter.name().toLowerCase(Locale.ROOT), window);
    return new Stored(meters);
  }

  private Stored withSpent(Stored stored, Meter meter, Limit limit, int amount) {

    long now = clock.millis();
    List<Spent> window = spentOn(stored, meter);
    window.removeIf(spent -> spent.millis() <= now - limit.window().toMillis());
    window.sort(Comparator.comparingLong(Spent::millis));
    long excess = window.stream().mapToLong(Spent::amount).sum() + amount - limit.most();
    if (limit.most() > 0 && amount > 0 && excess > 0) {
      throw refusal(limit, window, excess);
    }
    window.add(new Spent(now, amount));
    return with(stored, meter, window);
  }

  private ToolException refusal(Limit limit, List<Spent> oldestFirst, long excess) {
    String rule = "The limit is %s %s (%s)".formatted(limit.most(), limit.what(), limit.source());
    long freed = 0;
    for (Spent spent : oldestFirst) {
      freed += spent.amount();
      if (freed >= excess) {
        Instant free =
            Instant.ofEpochMilli(spent.millis() + 999)
                .plus(limit.window())
                .truncatedTo(ChronoUnit.SECONDS);
        return new ToolException(
            ErrorCode.RATE_LIMITED,
            "%s. Nothing was done; there is room for this at %s."
                .formatted(
                    rule,
                    DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(free.atZone(clock.getZone()))));
      }
    }
    return new ToolException(
        ErrorCode.RATE_LIMITED,
        rule + ", and this call alone is over it. Only the owner can raise it.");
  }
}
