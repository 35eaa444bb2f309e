package dev.protontool.mail.internal.changes.running;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.internal.changes.ChangeCheck.Needed;
import dev.protontool.mail.internal.changes.Finder;
import dev.protontool.mail.internal.changes.MessageChange;
import dev.protontool.mail.internal.changes.Results;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Attempt;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.NewMail;
import dev.protontool.mail.internal.store.cache.ArrivalAndSize;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.dialect.Dialect;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * Covers the race that IMAP cannot close. If another client puts a message into the target just
 * before our MOVE, Bridge takes it out again: out of Trash or Drafts for good, and out of any other
 * folder into none. So a chunk is held in memory until the fate of each message is known, and
 * whatever was dropped is put back.
 */
record TrashGuard(
    MailStore store,
    Contents contents,
    Finder finder,
    Filer filer,
    Restorer restorer,
    Clock clock) {
  /** How much of a chunk is held at once, unless one message is larger. */
  static final long MOST_BYTES_HELD = 32 << 20;

  /** Bridge hears from Proton every 20 to 40 seconds, so this outlasts one poll that fails. */
  private static final Duration LATEST_POLL = Duration.ofSeconds(90);

  private static final Duration MOST_BETWEEN_LOOKS = Duration.ofMillis(500);

  /** A poll shows its news one message at a time, so it is over only when some looks find none. */
  private static final int QUIET_LOOKS = 4;

  /** Bridge keeps a keyword to itself, and drops it when it next hears of the message. */
  private static final String UNHEARD_OF = "$AWAITINGPROTON";

  static boolean mayDestroy(Dialect dialect, Mailbox target) {
    return dialect.relaysChanges() && (target.role() == Role.TRASH || target.role() == Role.DRAFTS);
  }

  static boolean mayDestroy(Dialect dialect, Folders folders, MessageChange change) {
    return change
        .destination()
        .flatMap(folders::exactly)
        .filter(target -> mayDestroy(dialect, target))
        .isPresent();
  }

  /** Those that could be fetched. No other may be moved. */
  Map<Copy, HeldMessage> hold(List<Copy> sources) {
    contents.makeRoom(3 * sources.stream().mapToLong(Copy::size).sum());
    Map<Copy, byte[]> bytes = contents.whole(sources);
    Map<Copy, HeldMessage> held = new HashMap<>();
    contents
        .flags(bytes.keySet())
        .forEach(
            (copy, flags) ->
                held.put(
                    copy,
                    new HeldMessage(copy, new String(bytes.remove(copy), ISO_8859_1), flags)));
    return held;
  }

  /** Mends the results of a move, and gives the sources of the messages that it had to put back. */
  List<Copy> repair(
      List<Needed> moved, Map<Copy, HeldMessage> held, NewMail target, Results results) {
    List<Needed> missing = moved.stream().filter(one -> results.isMissing(one.source())).toList();
    boolean anySent = !missing.isEmpty() || !results.became().isEmpty();
    // Each victim has used up a UID of the target. That says how many at most, and never which.
    long mostVictims =
        anySent && store.dialect().relaysChanges() ? Attempt.lookAfterChange(target::vanished) : 0;
    if (mostVictims <= 0) {
      return List.of();
    }
    Repair repair = new Repair(held, target.mailbox(), results, mostVictims);
    repair.follow(missing);
    repair.awaitPoll(moved);
    return repair.putBack.stream().filter(results.became()::containsKey).toList();
  }

  /** The mending of one move during which something passed through its target. */
  private final class Repair {
    private final Map<Copy, HeldMessage> held;
    private final Mailbox target;
    private final Results results;
    private final Set<Copy> putBack = new LinkedHashSet<>();

    /** Messages that show, which Proton may have destroyed all the same, by the copy that shows. */
    private final Map<Copy, Needed> suspects = new LinkedHashMap<>();

    /** Victims whose star may have saved them, unless Trash took it off first. */
    private final Set<Needed> refiled = new HashSet<>();

    private long unexplained;

    Repair(Map<Copy, HeldMessage> held, Mailbox target, Results results, long mostVictims) {
      this.held = held;
      this.target = target;
      this.results = results;
      this.unexplained = mostVictims;
    }

    /** Finds each of these by its identity, and puts back those that are in no folder. */
    void follow(Collection<Needed> missing) {
      Finder.Twins now =
          Attempt.lookAfterChange(
              () ->
                  finder.find(
                      missing.stream().map(one -> ArrivalAndSize.of(one.source())).toList(),
                      missing.isEmpty()
                          ? List.of()
                          : store.folders().everywhere().stream()
                              .filter(Mailbox::isRealFolder)
                              .toList()));
      for (Needed one : missing) {
        // Where it also was before does not count: Bridge shows that until its next poll.
        now.of(ArrivalAndSize.of(one.source()), one.message().identity()).stream()
            .filter(
                copy ->
                    copy.mailbox().equals(one.source().mailbox())
                        || one.message().in(copy.mailbox()).isEmpty())
            .findFirst()
            .ifPresentOrElse(copy -> foundAt(copy, one), () -> putBack(one));
      }
    }

    private void foundAt(Copy copy, Needed one) {
      suspects.put(copy, one);
      if (copy.mailbox().equals(target)) {
        results.succeeded(one.source(), copy);
      } else {
        results.failed(one.source(), contents.unavailable(one.source()));
      }
    }

    private void putBack(Needed one) {
      HeldMessage before = held.get(one.source());
      boolean foundBefore = !putBack.add(one.source());
      refiled.remove(one);
      if (!foundBefore) {
        unexplained--;
      }
      Optional<Copy> now = Optional.empty();
      if (!foundBefore && (before == null || before.isStarred())) {
        now = inAllMail(one).flatMap(orphan -> restorer.refile(orphan, target));
        now.ifPresent(
            copy -> {
              suspects.put(copy, one);
              refiled.add(one);
            });
      }
      now.or(() -> Optional.ofNullable(before).flatMap(it -> restorer.storeAnew(it, target)))
          .ifPresentOrElse(
              copy -> results.succeeded(one.source(), copy),
              () ->
                  unknown(
                      one,
                      "Another program moved this message at the same moment, Bridge dropped it from %s, and it could not be put back. Look for it in Drafts, All Mail and Recovered Messages."));
    }

    /**
     * A client that copied a message into Trash leaves it in its folder too. Our move then destroys
     * it and yet shows it in Trash, until Bridge hears from Proton.
     */
    void awaitPoll(List<Needed> moved) {
      for (Needed one : moved) {
        Copy now = results.became().get(one.source());
        if (now != null && !putBack.contains(one.source())) {
          suspects.put(now, one);
        }
      }
      if (held.isEmpty() || !isInDoubt()) {
        return;
      }
      // A marker that Bridge refused can tell nothing, and then only time does.
      boolean marked = filer.mark(List.copyOf(suspects.keySet()), UNHEARD_OF);
      Instant deadline = clock.instant().plus(LATEST_POLL);
      long began = System.nanoTime();
      List<Copy> unheard = List.of();
      for (int quiet = 0; isInDoubt() && quiet < QUIET_LOOKS; ) {
        LockSupport.parkNanos(
            Math.min((System.nanoTime() - began) / 8, MOST_BETWEEN_LOOKS.toNanos()));
        boolean overdue = clock.instant().isAfter(deadline);
        List<Copy> shown = List.copyOf(suspects.keySet());
        Map<Copy, Set<String>> flags = Attempt.lookAfterChange(() -> contents.flags(shown));
        unheard =
            flags.keySet().stream()
                .filter(copy -> flags.getOrDefault(copy, Set.of()).contains(UNHEARD_OF))
                .toList();
        follow(
            shown.stream().filter(copy -> !flags.containsKey(copy)).map(suspects::remove).toList());
        replaceRefiledTooLate();
        quiet =
            flags.size() == shown.size() && ((marked && unheard.isEmpty()) || overdue)
                ? quiet + 1
                : 0;
      }
      for (Copy copy : unheard) {
        Needed one = suspects.get(copy);
        if (one != null && (unexplained > 0 || refiled.contains(one))) {
          unknown(
              one,
              "This message shows in %s, but another program changed that folder at the same moment, and Proton has not confirmed the move. Look for it again in a few minutes.");
        }
      }
      filer.flag(unheard, UNHEARD_OF, false);
    }

    /**
     * If Bridge heard of the destruction just before our copy, that copy shows in the target with
     * nothing behind it, and no later news takes it away. All Mail has lost the message by then.
     */
    private void replaceRefiledTooLate() {
      List<Copy> orphans = refiled.stream().flatMap(one -> inAllMail(one).stream()).toList();
      Set<Copy> stillThere = Attempt.lookAfterChange(() -> contents.flags(orphans)).keySet();
      for (Needed one : List.copyOf(refiled)) {
        if (inAllMail(one).filter(stillThere::contains).isEmpty()) {
          suspects.values().remove(one);
          putBack(one);
        }
      }
    }

    private static Optional<Copy> inAllMail(Needed one) {
      return one.message().where(mailbox -> mailbox.role() == Role.ALL);
    }

    private boolean isInDoubt() {
      return !suspects.isEmpty() && (unexplained > 0 || !refiled.isEmpty());
    }

    private void unknown(Needed one, String why) {
      results.failed(
          one.source(), new ToolException(ErrorCode.OUTCOME_UNKNOWN, why.formatted(target.name())));
    }
  }
}
