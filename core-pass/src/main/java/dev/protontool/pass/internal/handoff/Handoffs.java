package dev.protontool.pass.internal.handoff;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.protontool.pass.Handoff;
import dev.protontool.pass.internal.fields.Field;
import dev.protontool.pass.internal.handoff.files.FileName;
import dev.protontool.pass.internal.program.Platform;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.vault.AccessPolicy;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The handoffs of one process. A watcher and a timer run only while one of them is waiting. */
public final class Handoffs implements AutoCloseable {
  private static final int TICK_MILLIS = 100;

  private final HandoffFolder folder;
  private final ConsumerModule module;
  private final Duration lifetime;
  private final AccessPolicy policy;
  private final Clock clock;

  /** Each file that may still exist, with the time from which its deletion is tried. */
  private final Map<FileName, Instant> due = new HashMap<>();

  private final Map<String, Process> watchers = new HashMap<>();
  private boolean ticking;
  private boolean closed;

  /** Refuses a folder that cannot be verified or cleaned. */
  public Handoffs(Platform platform, Settings settings, AccessPolicy policy, Clock clock) {
    this.policy = policy;
    this.clock = clock;
    lifetime =
        Duration.ofSeconds(settings.integer(Setting.PROTON_PASS_HANDOFF_TTL_SECONDS, 60, 1, 300));
    module = new ConsumerModule(settings.home());
    folder = HandoffFolder.locate(platform, settings);
    folder.verify(clock.instant());
    folder.recover(clock.instant());
  }

  /**
   * Verifies the folder, and only then fetches the values.
   *
   * @param byName whether the consumer gets each value under its name, even if there is just one
   */
  public Handoff create(boolean byName, Supplier<List<Field>> fetch) {
    try {
      folder.verify(clock.instant());
      URI consumer = module.publish();
      List<Field> fields = fetch.get();
      FileName name =
          store(
              fields,
              byName
                  ? FileName.Form.FIELDS
                  : fields.get(0).codes().isPresent() ? FileName.Form.CODE : FileName.Form.VALUE);
      return new Handoff(
          name.id(),
          folder.file(name),
          name.expiresAt(),
          consumer,
          fields.stream().map(Field::name).collect(Collectors.joining(", ")));
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "The handoff could not be set up (%s). Check the free space and permissions of %s and %s."
              .formatted(e.getClass().getSimpleName(), folder.path(), module.home().path()),
          e);
    }
  }

  /** Also finds another process's handoff: its ID is as good as its receipt. */
  public synchronized boolean release(String id) {
    try {
      boolean released = false;
      for (FileName name : folder.list()) {
        if (name.id().equals(id)) {
          due.put(name, Instant.MIN);
          released = folder.delete(name) && !name.isExpired(clock.instant());
        }
      }
      return released;
    } catch (IOException e) {
      throw notDeleted();
    } finally {
      tidy();
    }
  }

  /** True if the file went before its time was up. */
  public synchronized boolean await(Handoff receipt) throws InterruptedException {
    while (clock.instant().isBefore(receipt.expiresAt())) {
      if (Files.notExists(receipt.filePath(), NOFOLLOW_LINKS)) {
        return true;
      }
      wait(TICK_MILLIS);
    }
    release(receipt.handoffId());
    return false;
  }

  /** What cannot be deleted now is left to the watcher, and reported. */
  @Override
  public synchronized void close() {
    closed = true;
    due.replaceAll((name, time) -> Instant.MIN);
    tidy();
    if (!due.isEmpty()) {
      throw notDeleted();
    }
  }

  private synchronized FileName store(List<Field> fields, FileName.Form form) throws IOException {
    if (closed) {
      throw new ToolException(ErrorCode.FAILED, "This Pass has been closed. Open another.");
    }
    try {
      String batch = watchedBatch();
      Instant now = clock.instant();
      policy.requireInForce(now);
      FileName name =
          FileName.fresh(
              batch, policy.cap(now.plus(lifetime)).truncatedTo(ChronoUnit.MILLIS), form);
      due.put(name, Instant.MIN);
      folder.write(
          name,
          form == FileName.Form.VALUE
              ? fields.get(0).valueAt(now)
              : Packing.of(fields, now, name.expiresAt()));
      due.put(name, name.expiresAt());
      return name;
    } finally {
      tidy();
    }
  }

  private String watchedBatch() throws IOException {
    if (watchers.isEmpty()) {
      String batch = FileName.newBatch();
      watchers.put(batch, Watcher.start(folder.path(), batch));
    }
    return watchers.keySet().iterator().next();
  }

  private void tidy() {
    Instant now = clock.instant();
    due.entrySet().removeIf(entry -> isGone(entry.getKey(), !now.isBefore(entry.getValue())));
    if (due.isEmpty()) {
      watchers.values().forEach(Handoffs::dismiss);
      watchers.clear();
      return;
    }
    watchers.replaceAll(this::alive);
    if (!ticking) {
      ticking = true;
      Thread timer = new Thread(this::tick, "handoff-timer");
      timer.setDaemon(true);
      timer.start();
    }
  }

  /** Reads the clock each time: a timer set once would stand still while a laptop sleeps. */
  private synchronized void tick() {
    try {
      while (!due.isEmpty()) {
        wait(TICK_MILLIS);
        tidy();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      ticking = false;
    }
  }

  private boolean isGone(FileName name, boolean isDue) {
    if (!isDue && !Files.notExists(folder.file(name), NOFOLLOW_LINKS)) {
      return false;
    }
    try {
      folder.delete(name);
      return true;
    } catch (IOException triedAgainAtTheNextTick) {
      return false;
    }
  }

  private Process alive(String batch, Process watcher) {
    try {
      return watcher.isAlive() ? watcher : Watcher.start(folder.path(), batch);
    } catch (IOException triedAgainAtTheNextTick) {
      return watcher;
    }
  }

  private static void dismiss(Process watcher) {
    watcher.destroyForcibly().onExit().join();
  }

  private ToolException notDeleted() {
    return new ToolException(
        ErrorCode.FAILED,
        "A handoff's file in %s could not be deleted, and may still hold the value. Deleting it will be tried again."
            .formatted(folder.path()));
  }
}
