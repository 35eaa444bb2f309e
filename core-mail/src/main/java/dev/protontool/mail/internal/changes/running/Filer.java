package dev.protontool.mail.internal.changes.running;

import dev.protontool.mail.internal.changes.Finder;
import dev.protontool.mail.internal.changes.Results;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.imap.WritableMailbox;
import dev.protontool.mail.internal.store.Attempt;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.MailWriter;
import dev.protontool.mail.internal.store.NewMail;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Flags, copies, moves and expunges: one command for each source mailbox, and then a look. */
record Filer(MailStore store, Contents contents, Finder finder, MailWriter writer) {
  /** Sets or clears a flag, given in upper case. */
  Results flag(List<Copy> copies, String flag, boolean on) {
    return bySource(
        copies,
        (group, results) -> {
          Attempt attempt = writer.change(group, (open, uids) -> open.store(uids, flag, on));
          Map<Copy, Set<String>> now = attempt.look(() -> contents.flags(group));
          for (Copy copy : group) {
            Set<String> flags = now.get(copy);
            if (flags != null && flags.contains(flag) == on) {
              results.succeeded(copy, copy);
            } else {
              results.failed(copy, flags == null ? contents.unavailable(copy) : attempt.failure());
            }
          }
        });
  }

  /** Sets a keyword that may go again at any moment, so that only the server's answer can tell. */
  boolean mark(List<Copy> copies, String keyword) {
    return copies.stream().collect(Collectors.groupingBy(Copy::mailbox)).values().stream()
        .allMatch(
            group ->
                writer
                    .change(group, (open, uids) -> open.store(uids, keyword, true))
                    .wasAccepted());
  }

  /** Copies into the watched mailbox, which must not hold them unless it is a label. */
  Results copy(List<Copy> copies, NewMail target) {
    Set<Copy> claimed = new HashSet<>();
    return bySource(copies, (group, results) -> transfer(group, target, false, claimed, results));
  }

  /** Mail with no folder has none to be moved from, and a copy into a folder files it. */
  Results move(List<Copy> copies, NewMail target) {
    Set<Copy> claimed = new HashSet<>();
    return bySource(
        copies,
        (group, results) -> {
          boolean filed = group.get(0).mailbox().isRealFolder();
          boolean atOnce = filed && store.can("MOVE");
          transfer(group, target, atOnce, claimed, results);
          if (filed && !atOnce) {
            expunge(group.stream().filter(results.became()::containsKey).toList())
                .failures()
                .forEach(results::failed);
          }
        });
  }

  /** Takes copies out of a label, or out of a folder once they were seen to exist in another. */
  Results expunge(List<Copy> copies) {
    return bySource(
        copies,
        (group, results) -> {
          Attempt attempt = writer.change(group, WritableMailbox::expunge);
          Set<Long> left = attempt.look(() -> stillThere(group));
          for (Copy copy : group) {
            if (left.contains(copy.uid())) {
              results.failed(copy, attempt.failure());
            } else {
              results.succeeded(copy, copy);
            }
          }
        });
  }

  private Set<Long> stillThere(List<Copy> group) {
    Copy first = group.get(0);
    return store
        .present(first.mailbox(), group.stream().map(Copy::uid).toList(), first.uidValidity())
        .keySet();
  }

  private void transfer(
      List<Copy> group, NewMail target, boolean move, Set<Copy> claimed, Results results) {
    Map<Copy, String> identities = finder.identities(group);
    List<Copy> waiting = new ArrayList<>(group);
    if (store.dialect().relaysChanges() && target.mailbox().isRealFolder()) {
      // Holding a chunk takes seconds, and Bridge drops what has reached the target meanwhile.
      Map<String, List<Copy>> early = byIdentity(finder.identities(unclaimed(target, claimed)));
      waiting.removeIf(copy -> claim(copy, early.get(identities.get(copy)), claimed, results));
    }
    while (!waiting.isEmpty()) {
      List<Copy> sent = List.copyOf(waiting);
      Attempt attempt = writer.transfer(sent, target.mailbox(), move);
      Map<String, List<Copy>> arrived = attempt.look(() -> arrivals(target, claimed, identities));
      Set<Long> left = attempt.look(() -> stillThere(sent));
      // An arrival that could not be read may be any of them.
      boolean unclear =
          contents.unreadable().stream()
              .anyMatch(other -> other.mailbox().equals(target.mailbox()));
      waiting.clear();
      for (Copy copy : sent) {
        boolean stayed = left.contains(copy.uid());
        List<Copy> alike = arrived.get(identities.get(copy));
        if ((move && stayed) || !claim(copy, alike, claimed, results)) {
          results.failed(copy, stayed || unclear ? attempt.failure() : contents.unavailable(copy));
          if (stayed && alike == null) {
            waiting.add(copy);
          }
        }
      }
      // Dovecot refuses them all for one that another client took. The rest were seen untouched.
      if (!attempt.wasRefused()
          || store.dialect().relaysChanges()
          || unclear
          || left.size() == sent.size()) {
        return;
      }
    }
  }

  /**
   * Date and size stand in for the identity, which Bridge must decrypt a message to give, only when
   * nothing else has entered the target and a mistake could not cost the message.
   */
  private Map<String, List<Copy>> arrivals(
      NewMail target, Set<Copy> claimed, Map<Copy, String> expected) {
    List<Copy> fresh = unclaimed(target, claimed);
    long usedUids =
        fresh.stream().mapToLong(Copy::uid).max().orElse(0) + 1 - target.before().uidnext();
    boolean undisturbed =
        fresh.size() == expected.size()
            && usedUids == fresh.size() + claimed.size()
            && !TrashGuard.mayDestroy(store.dialect(), target.mailbox());
    return byIdentity(finder.identities(fresh, undisturbed ? expected : Map.of()));
  }

  private static List<Copy> unclaimed(NewMail target, Set<Copy> claimed) {
    Set<Long> taken = claimed.stream().map(Copy::uid).collect(Collectors.toSet());
    return target.arrivals().stream().filter(copy -> !taken.contains(copy.uid())).toList();
  }

  private static Map<String, List<Copy>> byIdentity(Map<Copy, String> identities) {
    return new HashMap<>(
        identities.keySet().stream().collect(Collectors.groupingBy(identities::get)));
  }

  /** Some servers give a copy a new date or size, so those only choose among equals. */
  private static boolean claim(
      Copy copy, @Nullable List<Copy> alike, Set<Copy> claimed, Results results) {
    Optional<Copy> now =
        Stream.ofNullable(alike)
            .flatMap(List::stream)
            .filter(candidate -> !claimed.contains(candidate))
            .min(
                Comparator.comparing(
                        (Copy other) ->
                            other.arrival() != copy.arrival() || other.size() != copy.size())
                    .thenComparingLong(Copy::uid));
    now.ifPresent(
        found -> {
          claimed.add(found);
          results.succeeded(copy, found);
        });
    return now.isPresent();
  }

  /** Trouble with one source must not hide what was done for another. */
  private Results bySource(List<Copy> copies, BiConsumer<List<Copy>, Results> work) {
    Results results = new Results();
    for (List<Copy> group :
        copies.stream()
            .distinct()
            .collect(Collectors.groupingBy(Copy::mailbox, LinkedHashMap::new, Collectors.toList()))
            .values()) {
      try {
        work.accept(group, results);
      } catch (ToolException | Refused | Dropped e) {
        group.forEach(copy -> results.failed(copy, store.explain(e)));
      }
    }
    return results;
  }
}
