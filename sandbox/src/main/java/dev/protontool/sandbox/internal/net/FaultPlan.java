package dev.protontool.sandbox.internal.net;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The faults that are waiting to happen. */
public final class FaultPlan {
  /** What happens in place of a command, or in place of its reply. */
  public enum Fault {
    NONE,
    DROP,
    STALL,
    REFUSE,
    DROP_AFTER,
    STALL_AFTER,
    REFUSE_AFTER;

    public boolean preventsCommand() {
      return this == DROP || this == STALL || this == REFUSE;
    }

    public boolean refuses() {
      return this == REFUSE || this == REFUSE_AFTER;
    }

    public boolean stalls() {
      return this == STALL || this == STALL_AFTER;
    }

    /** Whether the client hears nothing more on this connection. */
    public boolean silences() {
      return this != NONE && !refuses();
    }
  }

  private record Armed(String command, long occurrence, Fault fault) {}

  public final Quirks quirks = new Quirks();

  private final Map<String, Long> seen = new HashMap<>();
  private final List<Armed> armed = new ArrayList<>();
  private final Set<String> unloadable = new HashSet<>();
  private volatile Consumer<String> watcher = command -> {};

  private volatile Runnable sending = () -> {};

  public synchronized void arm(String command, int nth, Fault fault) {
    if (nth < 1) {
      throw new IllegalArgumentException("nth counts from 1, but was " + nth + ".");
    }
    String name = command.toUpperCase(Locale.ROOT);
    armed.add(new Armed(name, seen.getOrDefault(name, 0L) + nth, fault));
  }

  public void duringSends(Runnable action) {
    sending = action;
  }

  public void whileSending() {
    sending.run();
  }

  public void watch(Consumer<String> action) {
    watcher = action;
  }

  /** The watcher runs outside the lock, so that it can arm faults and use other connections. */
  public Fault on(String command) {
    watcher.accept(command);
    return due(command);
  }

  private synchronized Fault due(String command) {
    long occurrence = seen.merge(command, 1L, Long::sum);
    return armed.stream()
        .filter(one -> one.command().equals(command) && one.occurrence() == occurrence)
        .map(Armed::fault)
        .findFirst()
        .orElse(Fault.NONE);
  }

  public synchronized void makeUnloadable(String id) {
    unloadable.add(id);
  }

  public synchronized boolean isUnloadable(String id) {
    return unloadable.contains(id);
  }

  public synchronized void clear() {
    armed.clear();
    quirks.clear();
    watcher = command -> {};
    sending = () -> {};
    unloadable.clear();
  }
}
