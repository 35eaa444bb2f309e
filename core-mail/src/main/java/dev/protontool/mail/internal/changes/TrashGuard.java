package dev.protontool.mail.internal.changes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.internal.changes.ChangeCheck.Needed;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.mime.MessageIds;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Attempt;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.MailWriter;
import dev.protontool.mail.internal.store.NewMail;
import dev.protontool.mail.internal.store.Trace;
import dev.protontool.mail.internal.store.dialect.Dialect;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Covers the race that IMAP cannot close. If another client puts a message into the target just
 * before our MOVE, Bridge takes it out again: out of Trash or Drafts for good, and out of any other
 * folder into none. So a chunk is held in memory, and whatever vanishes is put back.
 */
record TrashGuard(
    MailStore store, Contents contents, Finder finder, Filer filer, MailWriter writer) {
  /** How much of a chunk is held at once, unless one message is larger. */
  static final long MOST_BYTES_HELD = 32 << 20;

  /** Bridge hears from Proton every 20 to 40 seconds. */
  private static final Duration NEXT_POLL = Duration.ofSeconds(45);

  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);

  /** With the first, Bridge would take an APPEND for a copy of the message that is gone. */
  private static final Pattern OWN_IDS = Pattern.compile("(?im)^X-Pm-(Gluon|Internal)-Id:.*\r?\n");

  /** A message as it was before the move, one byte to a char. */
  record Held(String wire, Set<String> flags) {
    /** A star keeps it from being destroyed. */
    boolean survives() {
      return flags.contains("\\FLAGGED");
    }
  }

  static boolean mayDestroy(Dialect dialect, Mailbox target) {
    return dialect.relaysChanges() && (target.role() == Role.TRASH || target.role() == Role.DRAFTS);
  }

  /** Those that could be fetched. No other may be moved. */
  Map<Copy, Held> hold(List<Copy> sources) {
    contents.makeRoom(3 * sources.stream().mapToLong(Copy::size).sum());
    Map<Copy, byte[]> bytes = contents.whole(sources);
    Map<Copy, Held> held = new HashMap<>();
    contents
        .flags(bytes.keySet())
        .forEach(
            (copy, flags) ->
                held.put(copy, new Held(new String(bytes.remove(copy), ISO_8859_1), flags)));
    return held;
  }

  /** Mends the results of a move, and gives the sources of the messages that it had to put back. */
  List<Copy> repair(List<Needed> moved, Map<Copy, Held> held, NewMail target, Results results) {
    boolean anySent =
        results.failures().values().stream()
                .filter(why -> why.code() != ErrorCode.NOT_FOUND)
                .count()
            < moved.size();
    long vanished =
        anySent && store.dialect().relaysChanges() ? Attempt.lookAfterChange(target::vanished) : 0;
    if (vanished <= 0) {
      return List.of();
    }
    List<Needed> lost = new ArrayList<>(Attempt.lookAfterChange(() -> inNoFolder(moved, results)));
    lost.addAll(ghosts(moved, held, results, vanished - lost.size()));
    lost.forEach(one -> putBack(one, held.get(one.source()), target.mailbox(), results));
    return lost.stream().map(Needed::source).filter(results.became()::containsKey).toList();
  }

  /**
   * Where it also was before does not count, as Bridge goes on showing that until its next poll.
   */
  private List<Needed> inNoFolder(List<Needed> moved, Results results) {
    List<Needed> missing =
        moved.stream()
            .filter(
                one ->
                    Stream.ofNullable(results.failures().get(one.source()))
                        .anyMatch(why -> why.code() == ErrorCode.NOT_FOUND))
            .toList();
    Finder.Twins now =
        finder.find(
            missing.stream().map(one -> Trace.of(one.source())).toList(),
            store.folders().everywhere().stream().filter(Mailbox::isRealFolder).toList());
    return missing.stream()
        .filter(
            one ->
                now.of(Trace.of(one.source()), one.message().identity()).stream()
                    .allMatch(
                        copy ->
                            !copy.mailbox().equals(one.source().mailbox())
                                && one.message().in(copy.mailbox()).isPresent()))
        .toList();
  }

  /**
   * A client that copied the message into Trash leaves it in its folder too. Our move then destroys
   * it and yet shows it in Trash, until the next poll tells which one it was.
   */
  private List<Needed> ghosts(
      List<Needed> moved, Map<Copy, Held> held, Results results, long count) {
    Map<Copy, Needed> suspects = new LinkedHashMap<>();
    for (Needed one : moved) {
      Held before = held.get(one.source());
      Copy now = results.became().get(one.source());
      if (count > 0 && before != null && now != null && !before.survives()) {
        suspects.put(now, one);
      }
    }
    List<Copy> shown = List.copyOf(suspects.keySet());
    long deadline = System.nanoTime() + NEXT_POLL.toNanos();
    while (!shown.isEmpty()) {
      Set<Long> left = Attempt.lookAfterChange(() -> filer.stillThere(shown));
      if (left.size() < shown.size() || System.nanoTime() > deadline) {
        suspects.keySet().removeIf(copy -> left.contains(copy.uid()));
        break;
      }
      // A victim uses up a second UID once it has gone, so only now does the count tell how many.
      if (shown.size() == moved.size() && shown.size() <= count) {
        break;
      }
      LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
    }
    return List.copyOf(suspects.values());
  }

  private void putBack(Needed one, @Nullable Held held, Mailbox target, Results results) {
    try {
      NewMail watch = Attempt.lookAfterChange(() -> NewMail.watch(store, contents, target));
      Optional<Copy> inAllMail = one.message().where(mailbox -> mailbox.role() == Role.ALL);
      Copy refiled =
          (held == null || held.survives()) && inAllMail.isPresent()
              ? filer.copy(List.of(inAllMail.get()), watch).became().get(inAllMail.get())
              : null;
      if (refiled != null || held != null) {
        results.succeeded(
            one.source(),
            refiled != null ? refiled : append(Objects.requireNonNull(held), one.source(), watch));
        return;
      }
    } catch (ToolException | Refused | Dropped e) {
      // Told below.
    }
    results.failed(
        one.source(),
        new ToolException(
            ErrorCode.OUTCOME_UNKNOWN,
            "Another program moved this message at the same moment, Bridge dropped it from %s, and it could not be put back. Look for it in All Mail and Recovered Messages."
                .formatted(target.name())));
  }

  /** Tried twice, as this is the only copy. */
  private Copy append(Held held, Copy source, NewMail watch) {
    int bodyStart = Math.max(0, held.wire().indexOf("\r\n\r\n"));
    byte[] bytes =
        (OWN_IDS.matcher(held.wire().substring(0, bodyStart)).replaceAll("")
                + held.wire().substring(bodyStart))
            .getBytes(ISO_8859_1);
    List<String> ids = MessageIds.in(Headers.parse(bytes).wireValue("Message-ID"));
    List<String> flags =
        held.flags().stream()
            .filter(flag -> flag.matches("\\\\(SEEN|FLAGGED|ANSWERED|DRAFT)|\\$FORWARDED"))
            .toList();
    Supplier<Copy> attempt =
        () ->
            writer.append(
                watch,
                flags,
                Instant.ofEpochSecond(source.arrival()),
                bytes,
                envelope -> ids.isEmpty() || ids.contains(envelope.messageId()));
    try {
      return attempt.get();
    } catch (ToolException e) {
      return attempt.get();
    }
  }
}
