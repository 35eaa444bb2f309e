package dev.protontool.mail.internal.view;

import dev.protontool.mail.Folder;
import dev.protontool.mail.FolderStatus;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.model.MailboxEnd;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.Listing;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.safety.shared.intake.Excerpt;
import dev.protontool.safety.shared.intake.Intake;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the assistant may see of the store, for one call, and what its result has shown. Everything
 * that reads gets its copies here.
 */
public final class MailView {
  private static final int TRIES = 3;

  private final MailStore store;
  private final Contents contents;
  private final HiddenMail hidden;
  private final ReportedNumbering numbering;
  private final Intake intake;
  private final ZoneId zone;
  private final Map<String, Long> reported = new HashMap<>();
  private final List<Object> implied = new ArrayList<>();
  private final Set<MessageRef> unvouching = new HashSet<>();
  private final Map<String, Predicate<Copy>> flagTests = new HashMap<>();
  private @Nullable Timeline spam;
  private boolean onLastTry;

  public MailView(
      MailStore store,
      Contents contents,
      HiddenMail hidden,
      ReportedNumbering numbering,
      Intake intake,
      ZoneId zone) {
    this.hidden = hidden;
    this.store = store;
    this.contents = contents;
    this.numbering = numbering;
    this.intake = intake;
    this.zone = zone;
  }

  public Folders folders() {
    return hidden.visibleFolders();
  }

  public FolderStatus status(Mailbox mailbox) {
    FolderStatus status = store.status(mailbox);
    reported.put(mailbox.name(), status.uidvalidity());
    if (hidden.isNone()) {
      return status;
    }
    List<Copy> visible = of(mailbox).candidates();
    return new FolderStatus(
        mailbox.name(),
        visible.size(),
        visible.stream().filter(flagTest("UNSEEN")).count(),
        status.uidnext(),
        status.uidvalidity());
  }

  /**
   * Runs reading work, and again if mail left a mailbox meanwhile, since it was then seen in
   * neither place. If that goes on, the work finds those mailboxes in {@link #unseenSince}.
   */
  public <T> T steadily(Supplier<T> work) {
    try {
      for (int tries = 1; ; tries++) {
        flagTests.clear();
        store.forgetShrunk();
        onLastTry = tries == TRIES;
        T result = work.get();
        if (onLastTry || store.shrunk().isEmpty()) {
          return result;
        }
      }
    } finally {
      onLastTry = false;
    }
  }

  /**
   * Those of the copies that are hidden now, which they need not have been when they were found.
   */
  public Set<Copy> hiddenAmong(Collection<Copy> copies) {
    return hidden.among(copies);
  }

  /** Refuses to make or rename a mailbox that is hidden, would be, or holds one that is. */
  public void requireNotHidden(String name, String delimiter) {
    hidden.requireUntouched(name, delimiter);
  }

  /** Brings the cache on disk up to the visible part of what this call has seen. */
  public void saveCache() {
    hidden.saveAllElse();
  }

  /** Says that the call will read most envelopes of what it lists. */
  public void expectEnvelopes() {
    store.expectEnvelopes();
  }

  public Timeline of(Mailbox mailbox) {
    return visible(store.of(mailbox));
  }

  public Timeline everywhere() {
    return visible(store.everywhere());
  }

  public Listing after(Mailbox mailbox, LongUnaryOperator lastKnown) {
    Listing all = store.after(mailbox, lastKnown);
    return all.without(hidden.among(all.newestFirst()));
  }

  public List<Copy> newest(Mailbox mailbox, int most) {
    List<Copy> all = store.newest(mailbox, most);
    Set<Copy> unwanted = hidden.among(all);
    return all.stream().filter(copy -> !unwanted.contains(copy)).toList();
  }

  public MailboxEnd end(Mailbox mailbox) {
    return store.end(mailbox);
  }

  public MailboxEnd endAsSeen(Mailbox mailbox) {
    return store.endAsSeen(mailbox);
  }

  public long uidNext(Mailbox mailbox) {
    return store.uidNext(mailbox);
  }

  public void awaitMail(Mailbox mailbox, long uidValidity, long lastUid, Duration patience) {
    store.awaitMail(mailbox, uidValidity, lastUid, patience);
  }

  /** As the flags were when this call first asked about them in that mailbox. */
  public Predicate<Copy> flagTest(String keys) {
    return flagTests.computeIfAbsent(keys, store::flagTest);
  }

  /** Another mail program has deleted it and not yet expunged, so its owner no longer sees it. */
  public boolean isDeleted(Copy copy) {
    return flagTest(MailStore.DELETED).test(copy);
  }

  public boolean isDraft(Copy copy) {
    return copy.mailbox().role() == Folder.Role.DRAFTS || flagTest("DRAFT").test(copy);
  }

  /** With no UIDVALIDITY, the one that was last reported is meant. */
  public Selection select(MessageRefs refs) {
    Mailbox mailbox = folders().find(refs.folder());
    Long expected =
        refs.uidvalidity() != null
            ? refs.uidvalidity()
            : numbering.last(mailbox.name()).orElse(null);
    Map<Long, Copy> present = new HashMap<>(store.present(mailbox, refs.uids(), expected));
    hidden.among(present.values()).forEach(copy -> present.remove(copy.uid()));
    return new Selection(contents, mailbox, refs.uids(), present);
  }

  public MailItem one(MessageRef ref) {
    return select(new MessageRefs(ref.folder(), List.of(ref.uid()), ref.uidvalidity()))
        .get(ref.uid());
  }

  /** The folders that were not seen whole, as far as mail from that second on goes. */
  public List<String> unseenSince(long second) {
    return Stream.concat(
            store.unseenSince(second).stream(),
            store.shrunk().stream().filter(unused -> onLastTry).map(Mailbox::name).sorted())
        .distinct()
        .filter(name -> folders().exactly(name).isPresent())
        .toList();
  }

  public List<String> unseen() {
    return unseenSince(Long.MIN_VALUE);
  }

  /** False where the server shows only the newest mail of a folder, which begins after that. */
  public boolean reachesBackTo(long second) {
    return store.windowedSince(second).stream()
        .noneMatch(name -> folders().exactly(name).isPresent());
  }

  /** Names the unreadable copies that bear on the result. */
  public List<MessageRef> skipped(Predicate<Copy> relevant) {
    return contents.unreadable().stream()
        .filter(relevant)
        .filter(copy -> !hidden.hides(copy))
        .map(this::ref)
        .toList();
  }

  /** Names a copy in the result. */
  public MessageRef ref(Copy copy) {
    reported.put(copy.mailbox().name(), copy.uidValidity());
    return new MessageRef(copy.mailbox().name(), copy.uid(), copy.uidValidity());
  }

  /** Names a message whose headers the result shows. Strangers chose those of some messages. */
  public MessageRef ref(MailItem message) {
    MessageRef ref = ref(message.copy());
    if (message.envelope().isUnsubscribeRequest() || isInSpam(message.copy())) {
      unvouching.add(ref);
    }
    return ref;
  }

  public ZoneId zone() {
    return zone;
  }

  public OffsetDateTime localTime(long epochSecond) {
    return OffsetDateTime.ofInstant(Instant.ofEpochSecond(epochSecond), zone);
  }

  /** Notes a text or record that the result shows only in part, or in another form. */
  public void implies(Object shown) {
    implied.add(shown);
  }

  /**
   * Records at once what new mail is made from, so that a dry run and the real call see the same.
   */
  public void noteAsRead(MessageRef source, Object... read) {
    intake.note(List.of(new Excerpt(source, List.of(read))), unvouching);
  }

  /** The way out for the call's result, or its error's details. */
  public <T extends Record> T admit(T result) {
    numbering.remember(reported);
    return intake.admit(result, implied, unvouching);
  }

  private Timeline visible(Timeline all) {
    if (hidden.isNone()) {
      return all;
    }
    List<Listing> listings =
        all.listings().stream().filter(listing -> !hidden.hides(listing.mailbox())).toList();
    Set<Copy> unwanted =
        hidden.among(listings.stream().flatMap(listing -> listing.newestFirst().stream()).toList());
    return new Timeline(listings.stream().map(listing -> listing.without(unwanted)).toList());
  }

  /** All Mail, Starred and labels show spam too. */
  private boolean isInSpam(Copy copy) {
    if (copy.mailbox().isRealFolder()) {
      return copy.mailbox().role() == Folder.Role.SPAM;
    }
    if (spam == null) {
      spam = store.folders().withRole(Folder.Role.SPAM).map(store::of).orElse(null);
    }
    return spam != null && !spam.twins(copy).isEmpty();
  }
}
