package dev.protontool.mail.internal.threads;

import dev.protontool.mail.Conversation;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.envelopes.Subjects;
import dev.protontool.mail.internal.index.Census;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Timeline;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.matching.Folding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Grows a thread from its seeds, over every envelope and the References of a few suspects. */
public final class ThreadFinder {
  private static final int MOST_ROWS = 200;

  private final Visit visit;
  private final String owner;
  private final Timeline timeline;

  private boolean complete;

  public ThreadFinder(Visit visit, String owner) {
    this.visit = visit;
    this.owner = owner;
    visit.index().expectEnvelopes();
    this.timeline = visit.index().everywhere();
  }

  public Conversation around(Described message) {
    Census mail = readEnvelopes();
    Described home =
        mail.messages().stream().filter(message::isSameMessageAs).findFirst().orElse(message);
    return grownFrom(List.of(home), mail);
  }

  public Conversation about(String subject) {
    Require.term("subject", subject);
    String topic = Subjects.topic(Folding.of(subject));
    Require.that(!topic.isEmpty(), "subject must hold some words besides Re: or Fwd:.");
    Census mail = readEnvelopes();
    return grownFrom(
        mail.messages().stream()
            .filter(message -> message.envelope().topic().contains(topic))
            .toList(),
        mail);
  }

  private Census readEnvelopes() {
    Census census = Census.of(visit, timeline, timeline.candidates());
    complete = census.stoppedAt() == null;
    return census;
  }

  private Conversation grownFrom(List<Described> seeds, Census mail) {
    List<Described> followed = seeds.subList(0, Math.min(seeds.size(), MOST_ROWS));
    Suspects suspects = new Suspects(mail, owner);
    Map<Copy, Described> examined = new HashMap<>();
    Map<Copy, List<String>> references = new HashMap<>();
    List<Described> members = followed;
    for (List<Described> next = followed; !next.isEmpty(); ) {
      visit.call().step(members.size(), members.size() + next.size(), "Following replies");
      next.forEach(message -> examined.put(message.copy(), message));
      references.putAll(visit.contents().references(next.stream().map(Described::copy).toList()));
      Links links = new Links(examined.values(), references);
      members = links.reachedFrom(followed);
      next = suspects.of(members, links.idsOf(members), examined.keySet());
      if (!next.isEmpty() && examined.size() > MOST_ROWS && visit.call().outOfTime()) {
        complete = false;
        break;
      }
    }
    Map<Copy, Described> all = new HashMap<>();
    seeds.forEach(message -> all.put(message.copy(), message));
    members.forEach(message -> all.put(message.copy(), message));
    return conversation(new ArrayList<>(all.values()));
  }

  private Conversation conversation(List<Described> members) {
    members.sort(
        Comparator.comparingLong((Described message) -> message.copy().arrival())
            .thenComparing(message -> !message.envelope().inReplyTo().isEmpty())
            .thenComparing(message -> message.copy().mailbox().name())
            .thenComparingLong(message -> message.copy().uid()));
    int omitted = Math.max(0, members.size() - MOST_ROWS);
    return new Conversation(
        visit.rows().located(members.subList(omitted, members.size()), timeline),
        complete,
        omitted,
        visit.skipped(copy -> true),
        visit.index().unopened());
  }
}
