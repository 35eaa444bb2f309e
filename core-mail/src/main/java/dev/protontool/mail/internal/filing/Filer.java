package dev.protontool.mail.internal.filing;

import dev.protontool.mail.internal.changes.Attempt;
import dev.protontool.mail.internal.changes.NewMail;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.imap.WritableMailbox;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Index;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.reading.Named;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.gate.Permit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Flags, copies, moves and expunges: one command for each source mailbox, and then a look. */
public final class Filer {
  private final Visit visit;
  private final Permit permit;

  public Filer(Visit visit, Permit permit) {
    this.visit = visit;
    this.permit = permit;
  }

  /** Which copies have a flag now; one that has gone is left out. */
  public static Map<Copy, Boolean> flagged(Visit visit, Collection<Copy> copies, String flag) {
    Map<Copy, Boolean> states = new HashMap<>();
    visit
        .fetcher()
        .fetch(copies, "FLAGS", "FLAGS", (copy, reply) -> states.put(copy, reply.hasFlag(flag)));
    return states;
  }

  /** Refuses, before anything is changed, a server that could only expunge more than was named. */
  public static void requireExactExpunge(Visit visit, Mailbox mailbox) {
    if (!visit.imap().dialect().mayExpunge(mailbox)
        || !visit.imap().capabilities().contains("UIDPLUS")) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This server cannot take single messages out of "
              + mailbox.name()
              + " without risk to other mail. Use a mail program for this.");
    }
  }

  /** Without MOVE, a move is a copy and then an expunge. */
  public static void requireWayToMove(Visit visit, Mailbox source) {
    if (!visit.imap().capabilities().contains("MOVE")) {
      requireExactExpunge(visit, source);
    }
  }

  /** Sets or clears a flag, given in upper case. */
  public Results flag(Collection<Copy> copies, String flag, boolean on) {
    Results results = new Results();
    bySource(
        copies,
        results,
        group -> {
          Attempt attempt = change(group, (open, uids) -> open.store(uids, flag, on));
          Map<Copy, Boolean> now = attempt.look(() -> flagged(visit, group, flag));
          for (Copy copy : group) {
            Boolean state = now.get(copy);
            if (state != null && state == on) {
              results.succeeded(copy, copy);
            } else {
              results.failed(
                  copy, state == null ? Named.unavailable(visit, copy) : attempt.failure());
            }
          }
        });
    return results;
  }

  /** Copies into a mailbox that does not hold them. The map gives each copy's identity. */
  public Results copy(Map<Copy, String> sources, Mailbox target) {
    Results results = new Results();
    bySource(sources.keySet(), results, group -> transfer(group, sources, target, false, results));
    return results;
  }

  /** Moves from real folders into one that does not hold them. */
  public Results move(Map<Copy, String> sources, Mailbox target) {
    Results results = new Results();
    bySource(
        sources.keySet(),
        results,
        group -> {
          if (visit.imap().capabilities().contains("MOVE")) {
            transfer(group, sources, target, true, results);
            return;
          }
          requireExactExpunge(visit, group.get(0).mailbox());
          transfer(group, sources, target, false, results);
          Results removed = expunge(group.stream().filter(results::isDone).toList());
          for (Copy copy : group.stream().filter(results::isDone).toList()) {
            removed.tell(copy, gone -> {}, why -> results.failed(copy, why));
          }
        });
    return results;
  }

  /** Takes copies out of a label, or out of a folder once they were seen to exist in another. */
  public Results expunge(Collection<Copy> copies) {
    Results results = new Results();
    bySource(
        copies,
        results,
        group -> {
          requireExactExpunge(visit, group.get(0).mailbox());
          Attempt attempt = change(group, WritableMailbox::expunge);
          Set<Long> left = attempt.look(() -> stillThere(group));
          for (Copy copy : group) {
            if (left.contains(copy.uid())) {
              results.failed(copy, attempt.failure());
            } else {
              results.succeeded(copy, copy);
            }
          }
        });
    return results;
  }

  private void transfer(
      List<Copy> group,
      Map<Copy, String> identities,
      Mailbox target,
      boolean move,
      Results results) {
    NewMail watch = NewMail.watch(visit, target);
    Attempt attempt =
        change(
            group,
            (open, uids) -> {
              if (move) {
                open.move(uids, target.wireName());
              } else {
                open.copy(uids, target.wireName());
              }
            });
    List<Copy> arrivals =
        new ArrayList<>(
            attempt.look(() -> watch.arrivals().stream().map(Described::copy).toList()));
    Map<Copy, String> arrived = attempt.look(() -> new Finder(visit).identities(arrivals));
    Set<Long> left = attempt.look(() -> stillThere(group));
    for (Copy copy : group) {
      // Some servers give a copy a new date or size, so those only choose among equals.
      Copy now =
          arrivals.stream()
              .filter(candidate -> Objects.equals(arrived.get(candidate), identities.get(copy)))
              .min(
                  Comparator.comparing(
                          (Copy other) ->
                              other.arrival() != copy.arrival() || other.size() != copy.size())
                      .thenComparingLong(Copy::uid))
              .orElse(null);
      if (now != null && !(move && left.contains(copy.uid()))) {
        arrivals.remove(now);
        results.succeeded(copy, now);
      } else {
        results.failed(
            copy, left.contains(copy.uid()) ? attempt.failure() : Named.unavailable(visit, copy));
      }
    }
  }

  private Attempt change(List<Copy> group, BiConsumer<WritableMailbox, long[]> command) {
    Copy first = group.get(0);
    return Attempt.of(
        () ->
            visit
                .imap()
                .changing(
                    permit,
                    first.mailbox(),
                    open -> {
                      Index.requireNumbering(
                          first.mailbox(), open.uidValidity(), first.uidValidity());
                      command.accept(open, group.stream().mapToLong(Copy::uid).toArray());
                    }));
  }

  private Set<Long> stillThere(List<Copy> group) {
    Copy first = group.get(0);
    return visit
        .index()
        .present(first.mailbox(), group.stream().map(Copy::uid).toList(), first.uidValidity())
        .stream()
        .map(Copy::uid)
        .collect(Collectors.toSet());
  }

  /** Trouble with one source must not hide what was done for another. */
  private void bySource(Collection<Copy> copies, Results results, Consumer<List<Copy>> work) {
    Map<Mailbox, List<Copy>> groups =
        copies.stream()
            .distinct()
            .sorted(Comparator.comparingLong(Copy::uid))
            .collect(Collectors.groupingBy(Copy::mailbox, LinkedHashMap::new, Collectors.toList()));
    for (List<Copy> group : groups.values()) {
      try {
        work.accept(group);
      } catch (ToolException e) {
        group.forEach(copy -> results.failed(copy, e));
      } catch (Refused | Dropped e) {
        group.forEach(copy -> results.failed(copy, visit.imap().explain(e)));
      }
    }
  }
}
