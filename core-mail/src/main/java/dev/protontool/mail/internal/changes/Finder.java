package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Folder;
import dev.protontool.mail.internal.changes.journal.UndoStep;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.cache.ArrivalAndSize;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out which copies are one message, as surely as the server allows. */
public final class Finder {
  private final MailStore store;
  private final Contents contents;
  private final Map<Mailbox, ArrivalIndex> indexes = new HashMap<>();

  public Finder(MailStore store, Contents contents) {
    this.store = store;
    this.contents = contents;
  }

  /** The copies that were looked for, by identity, and those that could not be identified. */
  public record Twins(Map<List<Object>, List<Copy>> known, Set<ArrivalAndSize> unclear) {
    public List<Copy> of(ArrivalAndSize arrivalAndSize, String identity) {
      return known.getOrDefault(List.of(arrivalAndSize, identity), List.of());
    }
  }

  public Twins find(Collection<ArrivalAndSize> sought, List<Mailbox> mailboxes) {
    return find(sought, mailboxes, Map.of());
  }

  private Twins find(
      Collection<ArrivalAndSize> sought,
      List<Mailbox> mailboxes,
      Map<Copy, String> surelyInAllMail) {
    Set<ArrivalAndSize> wanted = new HashSet<>(sought);
    List<Copy> twins =
        mailboxes.stream()
            .map(
                mailbox ->
                    indexes.computeIfAbsent(mailbox, unused -> new ArrivalIndex(store, mailbox)))
            .flatMap(index -> index.with(wanted).stream())
            .toList();
    Map<Boolean, List<Copy>> inAllMail =
        twins.stream()
            .collect(Collectors.partitioningBy(twin -> twin.mailbox().role() == Folder.Role.ALL));
    Map<Copy, String> identities =
        new HashMap<>(identities(inAllMail.getOrDefault(false, List.of())));
    identities.putAll(identities(inAllMail.getOrDefault(true, List.of()), surelyInAllMail));
    Twins found = new Twins(new HashMap<>(), new HashSet<>());
    for (Copy twin : twins) {
      String identity = identities.get(twin);
      if (identity != null) {
        found
            .known()
            .computeIfAbsent(
                List.of(ArrivalAndSize.of(twin), identity), unused -> new ArrayList<>())
            .add(twin);
      } else if (contents.unreadable().contains(twin)) {
        found.unclear().add(ArrivalAndSize.of(twin));
      }
    }
    return found;
  }

  /**
   * Looks for messages of one mailbox in the others. One is left out if it, or any copy that might
   * be it, cannot be identified: acting on half the picture is how mail gets destroyed.
   */
  Map<Copy, Located> locate(List<Copy> named, List<Mailbox> mailboxes) {
    List<Mailbox> others =
        mailboxes.stream()
            .filter(other -> !other.equals(named.get(0).mailbox()))
            .sorted(Mailbox.HOME_FIRST)
            .toList();
    Map<Copy, String> known = identities(named);
    Twins twins =
        find(
            named.stream().map(ArrivalAndSize::of).toList(),
            others,
            store.dialect().isWithinAllMail(named.get(0).mailbox()) ? known : Map.of());
    Map<Copy, Located> located = new HashMap<>();
    known.forEach(
        (copy, identity) -> {
          if (twins.unclear().contains(ArrivalAndSize.of(copy))) {
            contents.unreadable().add(copy);
          } else {
            located.put(
                copy,
                new Located(
                    copy,
                    identity,
                    Stream.concat(
                            Stream.of(copy), twins.of(ArrivalAndSize.of(copy), identity).stream())
                        .toList()));
          }
        });
    return located;
  }

  public Map<Copy, String> identities(List<Copy> copies) {
    return contents.identities(copies, store.dialect().identityHeaders());
  }

  /**
   * The same for copies among which the {@code expected} messages should be. One that alone has the
   * arrival and size of one of those is it, which spares Bridge decrypting it.
   */
  public Map<Copy, String> identities(List<Copy> copies, Map<Copy, String> expected) {
    Map<ArrivalAndSize, List<Copy>> theirs =
        expected.keySet().stream().collect(Collectors.groupingBy(ArrivalAndSize::of));
    Map<Copy, String> found = new HashMap<>();
    copies.stream()
        .collect(Collectors.groupingBy(ArrivalAndSize::of))
        .forEach(
            (arrivalAndSize, alike) -> {
              List<Copy> originals = theirs.getOrDefault(arrivalAndSize, List.of());
              if (alike.size() == 1 && originals.size() == 1) {
                found.put(alike.get(0), expected.getOrDefault(originals.get(0), ""));
              }
            });
    found.putAll(identities(copies.stream().filter(copy -> !found.containsKey(copy)).toList()));
    return found;
  }

  /**
   * Finds journalled messages in one mailbox, each copy for at most one of the {@code wanted}.
   * Throws if a copy that might be one of them cannot be read.
   */
  public Map<Copy, UndoStep> recognise(List<UndoStep> wanted, Mailbox mailbox) {
    Map<Copy, UndoStep> found = new LinkedHashMap<>();
    if (wanted.isEmpty()) {
      return found;
    }
    Timeline listed = store.of(mailbox);
    List<UndoStep> unsure = new ArrayList<>();
    for (UndoStep one : wanted) {
      // One that is still under its UID, with no twin, need not be loaded to be known.
      List<Copy> there = listed.at(one.arrival(), one.size());
      if (there.size() != 1
          || there.get(0).uid() != one.uid()
          || found.putIfAbsent(there.get(0), one) != null) {
        unsure.add(one);
      }
    }
    Twins twins =
        find(
            unsure.stream().map(UndoStep::arrivalAndSize).toList(),
            unsure.isEmpty() ? List.of() : List.of(mailbox));
    for (UndoStep one : unsure) {
      if (twins.unclear().contains(one.arrivalAndSize())) {
        throw new ToolException(
            ErrorCode.FAILED,
            "The server could not give a message of "
                + mailbox.name()
                + ", so nothing was done. Try again later.");
      }
      twins.of(one.arrivalAndSize(), one.identity()).stream()
          .filter(copy -> !found.containsKey(copy))
          .min(Comparator.comparing(copy -> copy.uid() != one.uid()))
          .ifPresent(copy -> found.put(copy, one));
    }
    return found;
  }

  /** Whether {@code kept} has the very bytes of {@code doomed}, and is not about to be expunged. */
  boolean provesSurvival(Copy doomed, Copy kept) {
    Map<Copy, byte[]> bytes = contents.whole(List.of(doomed, kept));
    return bytes.size() == 2
        && Arrays.equals(bytes.get(doomed), bytes.get(kept))
        && !contents
            .flags(List.of(kept))
            .getOrDefault(kept, Set.of("\\DELETED"))
            .contains("\\DELETED");
  }
}
