package dev.protontool.mail.internal.reading;

import dev.protontool.mail.Conversation;
import dev.protontool.mail.Folder;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.model.Subjects;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.EnvelopeScanner;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.EnvelopeScan;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.shared.text.Folding;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Grows a thread from its seeds, over every envelope and the References of a few suspects. */
public final class ThreadFinder {
  private static final int MOST_ROWS = 200;

  private final MailView view;
  private final Rows rows;
  private final Contents contents;
  private final CallBudget call;
  private final ThreadBodies bodies;
  private final String owner;
  private final Timeline timeline;

  private boolean complete;

  public ThreadFinder(
      MailView view,
      Rows rows,
      Contents contents,
      CallBudget call,
      ThreadBodies bodies,
      String owner) {
    this.bodies = bodies;
    this.view = view;
    this.rows = rows;
    this.contents = contents;
    this.call = call;
    this.owner = owner;
    view.expectEnvelopes();
    this.timeline = view.everywhere();
  }

  public Conversation around(MailItem message, boolean withBodies) {
    return conversation(membersAround(message), withBodies);
  }

  /** Oldest first. */
  List<MailItem> membersAround(MailItem message) {
    EnvelopeScan mail = readEnvelopes();
    MailItem home =
        mail.messages().stream().filter(message::isSameMessageAs).findFirst().orElse(message);
    return grownFrom(List.of(home), mail).stream()
        .filter(member -> member.equals(home) || isShown(member))
        .toList();
  }

  public Conversation about(String subject, boolean withBodies) {
    Require.term("subject", subject);
    String topic = Subjects.topic(Folding.loosely(subject));
    Require.that(!topic.isEmpty(), "subject must hold some words besides Re: or Fwd:.");
    EnvelopeScan mail = readEnvelopes();
    List<MailItem> seeds =
        mail.messages().stream()
            .filter(message -> message.envelope().topic().contains(topic))
            .toList();
    return conversation(grownFrom(seeds, mail).stream().filter(this::isShown).toList(), withBodies);
  }

  /** Each change to a draft leaves its old version in Trash. */
  private boolean isShown(MailItem message) {
    Copy copy = message.copy();
    return !view.isDeleted(copy)
        && !(copy.mailbox().role() == Folder.Role.TRASH && view.isDraft(copy));
  }

  private EnvelopeScan readEnvelopes() {
    EnvelopeScan census = EnvelopeScanner.scan(contents, call, timeline, timeline.candidates());
    complete = census.stoppedAt() == null && view.reachesBackTo(Long.MIN_VALUE);
    return census;
  }

  private List<MailItem> grownFrom(List<MailItem> seeds, EnvelopeScan mail) {
    List<MailItem> followed = seeds.subList(0, Math.min(seeds.size(), MOST_ROWS));
    ThreadCandidates suspects = new ThreadCandidates(mail, owner);
    Map<Copy, MailItem> examined = new HashMap<>();
    Map<Copy, List<String>> references = new HashMap<>();
    List<MailItem> members = followed;
    for (List<MailItem> next = followed; !next.isEmpty(); ) {
      call.step(members.size(), members.size() + next.size(), "Following replies");
      next.forEach(message -> examined.put(message.copy(), message));
      references.putAll(contents.references(next.stream().map(MailItem::copy).toList()));
      Links links = new Links(examined.values(), references);
      members = links.reachedFrom(followed);
      next = suspects.of(members, links.idsOf(members), examined.keySet());
      if (!next.isEmpty() && examined.size() > MOST_ROWS && call.outOfTime()) {
        complete = false;
        break;
      }
    }
    Map<Copy, MailItem> all = new HashMap<>();
    seeds.forEach(message -> all.put(message.copy(), message));
    members.forEach(message -> all.put(message.copy(), message));
    return all.values().stream()
        .sorted(
            Comparator.comparingLong((MailItem message) -> message.copy().arrival())
                .thenComparing(message -> !message.envelope().inReplyTo().isEmpty())
                .thenComparing(message -> message.copy().mailbox().name())
                .thenComparingLong(message -> message.copy().uid()))
        .toList();
  }

  private Conversation conversation(List<MailItem> members, boolean withBodies) {
    int omitted = Math.max(0, members.size() - MOST_ROWS);
    List<MailItem> shown = members.subList(omitted, members.size());
    List<Row> listed = rows.located(shown, timeline);
    return new Conversation(
        withBodies ? bodies.added(listed, shown) : listed,
        complete,
        omitted,
        view.skipped(copy -> true),
        view.unseen());
  }
}
