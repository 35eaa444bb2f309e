package dev.protontool.mail.internal.compose;

import dev.protontool.safety.Address;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.text.Folding;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the server forgets about the drafts that were written here: their threading, and that. */
public record DraftMemory(StateFile state) {
  private static final int MOST = 500;

  record Parent(String messageId, Threading threading) {}

  record Followed(String messageId, OutgoingMail.Parent original) {}

  record Originals(List<Followed> drafts) {}

  record Parents(List<Parent> drafts) {}

  record Own(List<String> fingerprints) {}

  private static final StateFile.Section<Parents> PARENTS =
      new StateFile.Section<>("draft_parents", Parents.class, new Parents(List.of()));
  private static final StateFile.Section<Originals> ORIGINALS =
      new StateFile.Section<>("draft_originals", Originals.class, new Originals(List.of()));
  private static final StateFile.Section<Own> OWN =
      new StateFile.Section<>("own_drafts", Own.class, new Own(List.of()));

  private static final StateFile.Section<Own> ALIASES =
      new StateFile.Section<>("draft_aliases", Own.class, new Own(List.of()));

  void remember(OutgoingMessage draft) {
    Composed mail = draft.mail();
    draft
        .origin()
        .servedAddress()
        .map(DraftMemory::fingerprint)
        .ifPresent(
            alias -> state.update(ALIASES, stored -> new Own(with(stored.fingerprints(), alias))));
    draft
        .origin()
        .parent()
        .ifPresent(
            parent ->
                state.update(
                    ORIGINALS,
                    stored ->
                        new Originals(
                            with(stored.drafts(), new Followed(draft.messageId(), parent)))));
    if (!mail.threading().equals(Threading.NONE)) {
      state.update(
          PARENTS,
          stored ->
              new Parents(with(stored.drafts(), new Parent(draft.messageId(), mail.threading()))));
    }
    if (!draft.origin().isOwnersDraft()) {
      String fingerprint =
          fingerprint(draft.messageId(), mail.subject(), draft.content().body().text());
      state.update(OWN, stored -> new Own(with(stored.fingerprints(), fingerprint)));
    }
  }

  Threading threadingOf(Original draft) {
    return state.read(PARENTS).drafts().stream()
        .filter(entry -> entry.messageId().equals(draft.report().messageId()))
        .map(Parent::threading)
        .findFirst()
        .orElseGet(() -> Threading.in(draft.headers()));
  }

  Optional<OutgoingMail.Parent> parentOf(Original draft) {
    return state.read(ORIGINALS).drafts().stream()
        .filter(entry -> entry.messageId().equals(draft.report().messageId()))
        .map(Followed::original)
        .findFirst();
  }

  /** Whether a draft was written here that answered through this address. */
  boolean isReverseAlias(Address recipient) {
    return state.read(ALIASES).fingerprints().contains(fingerprint(recipient.address()));
  }

  /** Any draft is the owner's that was not written here, or whose words were changed elsewhere. */
  boolean isOwners(Original draft) {
    return !state
        .read(OWN)
        .fingerprints()
        .contains(
            fingerprint(
                draft.report().messageId(), draft.report().subject(), draft.body().get().text()));
  }

  /** Folded, as Bridge rebuilds a draft's bytes. */
  private static String fingerprint(@Nullable String messageId, String subject, String body) {
    return Fingerprints.of(messageId + Folding.of(subject + " " + body), 12);
  }

  private static String fingerprint(String address) {
    return Fingerprints.of(address.toLowerCase(Locale.ROOT), 12);
  }

  private static <T> List<T> with(List<T> earlier, T latest) {
    return Stream.concat(
            earlier.stream().skip(Math.max(0, earlier.size() + 1 - MOST)), Stream.of(latest))
        .toList();
  }
}
