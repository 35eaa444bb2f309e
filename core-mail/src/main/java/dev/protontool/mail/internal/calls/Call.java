package dev.protontool.mail.internal.calls;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.folders.Folders;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One call, on one thread: its folders, its time, and what must be remembered of its result. */
public final class Call {
  /** Leaves time to finish a step and answer within 20 seconds, under clients' timeouts. */
  private static final Duration TIME_TO_SCAN = Duration.ofSeconds(18);

  private final Folders folders;
  private final Clock clock;
  private final Progress progress;
  private final Instant started;
  private final Map<String, Long> reported = new HashMap<>();
  private final List<Object> implied = new ArrayList<>();
  private final Set<MessageRef> unvouching = new HashSet<>();

  public Call(Folders folders, Clock clock, Instant started, Progress progress) {
    this.folders = folders;
    this.clock = clock;
    this.started = started;
    this.progress = progress;
  }

  public Folders folders() {
    return folders;
  }

  public Instant started() {
    return started;
  }

  public ZoneId zone() {
    return clock.getZone();
  }

  public OffsetDateTime localTime(long epochSecond) {
    return OffsetDateTime.ofInstant(Instant.ofEpochSecond(epochSecond), zone());
  }

  public Duration spent() {
    return Duration.between(started, clock.instant());
  }

  public boolean outOfTime() {
    return clock.instant().isAfter(started.plus(TIME_TO_SCAN));
  }

  /** From here on, work that may prove needless is left out. */
  public boolean halfOutOfTime() {
    return clock.instant().isAfter(started.plus(TIME_TO_SCAN.dividedBy(2)));
  }

  /** Reports a step of long work, which is also where a cancelled call stops. */
  public void step(long done, long total, String what) {
    if (Thread.currentThread().isInterrupted()) {
      throw new ToolException(ErrorCode.FAILED, "The call was cancelled.");
    }
    progress.report(done, total, what);
  }

  /** Notes that the result gives a folder's UIDVALIDITY. */
  public void reports(String folder, long uidValidity) {
    reported.put(folder, uidValidity);
  }

  public Map<String, Long> reported() {
    return reported;
  }

  /** Notes a text or record that the result shows only in part, or in another form. */
  public void implies(Object shown) {
    implied.add(shown);
  }

  public List<Object> implied() {
    return implied;
  }

  /** Notes a message whose headers must make nobody a correspondent. */
  public void vouchesForNobody(MessageRef message) {
    unvouching.add(message);
  }

  public Set<MessageRef> unvouching() {
    return unvouching;
  }
}
