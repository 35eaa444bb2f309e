package dev.protontool.mail.internal.compose;

import dev.protontool.mail.internal.model.Layout;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.text.Folding;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the server forgets about the drafts that were written here: that they were, and from what.
 */
public record DraftMemory(StateFile state) {
  private static final int MOST = 500;

  record Parent(String messageId, Threading threading) {}

  record Followed(String messageId, OutgoingMail.Parent original) {}

  record Originals(List<Followed> drafts) {}

  record Parents(List<Parent> drafts) {}

  record Source(String file, String place) {}

  record Sources(List<Source> files) {}

  record Own(List<String> fingerprints) {}

  private static final StateFile.Section<Parents> PARENTS =
      new StateFile.Section<>("draft_parents", Parents.class, new Parents(List.of()));
  private static final StateFile.Section<Originals> ORIGINALS =
      new StateFile.Section<>("draft_originals", Originals.class, new Originals(List.of()));
  private static final StateFile.Section<Own> OWN =
      new StateFile.Section<>("own_drafts", Own.class, new Own(List.of()));

  private static final StateFile.Section<Own> ALIASES =
      new StateFile.Section<>("draft_aliases", Own.class, new Own(List.of()));

  private static final StateFile.Section<Sources> SOURCES =
      new StateFile.Section<>("draft_files", Sources.class, new Sources(List.of()));

  void remember(OutgoingMessage draft) {
    Composed mail = draft.mail();
    rememberSources(draft);
    draft
        .origin()
        .servedAddress()
        .map(address -> fingerprint(address))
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

  /** Where a file was taken from when it was first put into a draft. */
  Optional<String> sourceOf(byte[] file) {
    String fingerprint = fingerprint(file);
    return state.read(SOURCES).files().stream()
        .filter(source -> source.file().equals(fingerprint))
        .map(Source::place)
        .findFirst();
  }

  private void rememberSources(OutgoingMessage draft) {
    List<Source> added = new ArrayList<>();
    for (Layout.File file : draft.content().files()) {
      byte[] bytes = Content.decoded(draft.content().message(), file.part());
      Optional<String> place =
          draft.origin().revision().isPresent()
              ? draft.mail().content().sourceOf(bytes)
              : draft.origin().sourceOf(bytes);
      if (file.part().attached() && place.isPresent() && sourceOf(bytes).isEmpty()) {
        added.add(new Source(fingerprint(bytes), place.get()));
      }
    }
    if (!added.isEmpty()) {
      state.update(SOURCES, stored -> new Sources(withAll(stored.files(), added)));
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

  private static String fingerprint(byte[] file) {
    return Fingerprints.of(Fingerprints.of(file), 12);
  }

  private static String fingerprint(String address) {
    return Fingerprints.of(address.toLowerCase(Locale.ROOT), 12);
  }

  private static <T> List<T> with(List<T> earlier, T latest) {
    return withAll(earlier, List.of(latest));
  }

  private static <T> List<T> withAll(List<T> earlier, List<T> latest) {
    return Stream.concat(earlier.stream(), latest.stream())
        .skip(Math.max(0, earlier.size() + latest.size() - MOST))
        .toList();
  }
}
