package dev.protontool.mail.internal.changes;

import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.imap.WritableMailbox;
import dev.protontool.mail.internal.store.Attempt;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.MailWriter;
import dev.protontool.mail.internal.store.NewMail;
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

  Set<Long> stillThere(List<Copy> group) {
    Copy first = group.get(0);
    return store
        .present(first.mailbox(), group.stream().map(Copy::uid).toList(), first.uidValidity())
        .keySet();
  }

  private void transfer(
      List<Copy> group, NewMail target, boolean move, Set<Copy> claimed, Results results) {
    Map<Copy, String> identities = finder.identities(group);
    String name = target.mailbox().wireName();
    Attempt attempt =
        writer.change(group, (open, uids) -> open.transfer(move ? "MOVE" : "COPY", uids, name));
    Map<String, List<Copy>> arrived = new HashMap<>();
    attempt
        .look(() -> finder.identities(target.arrivals(), identities))
        .forEach(
            (copy, identity) ->
                arrived.computeIfAbsent(identity, unused -> new ArrayList<>()).add(copy));
    Set<Long> left = attempt.look(() -> stillThere(group));
    for (Copy copy : group) {
      // Some servers give a copy a new date or size, so those only choose among equals.
      Optional<Copy> now =
          arrived.getOrDefault(identities.get(copy), List.of()).stream()
              .filter(candidate -> !claimed.contains(candidate))
              .min(
                  Comparator.comparing(
                          (Copy other) ->
                              other.arrival() != copy.arrival() || other.size() != copy.size())
                      .thenComparingLong(Copy::uid));
      if (now.isPresent() && !(move && left.contains(copy.uid()))) {
        claimed.add(now.get());
        results.succeeded(copy, now.get());
      } else {
        // An arrival that could not be read may be this message.
        boolean unclear =
            contents.unreadable().stream()
                .anyMatch(other -> other.mailbox().equals(target.mailbox()));
        results.failed(
            copy,
            left.contains(copy.uid()) || unclear ? attempt.failure() : contents.unavailable(copy));
      }
    }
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
