package dev.protontool.mail.internal.reading;

import dev.protontool.mail.Contacts;
import dev.protontool.mail.Folder;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.People;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.EnvelopeScanner;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.EnvelopeScan;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Phrase;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Owner;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.text.Folding;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds people by name or address in the envelopes of all mail but Spam and drafts. */
public record ContactFinder(MailView view, Contents contents, CallBudget call, Owner owner) {
  private static final int MOST_LISTED = 20;

  /** Who put an address and its name into a header, the least trusted first. */
  private enum Source {
    THIRD_PARTY,
    HOLDER,
    OWNER
  }

  private record Mention(MailItem message, Address entry, Source source) {}

  public Contacts named(String name) {
    Require.term("name", name);
    List<Phrase> words =
        Stream.of(Folding.loosely(name).split("[ ,<>\"]+"))
            .filter(word -> !word.isEmpty())
            .map(Phrase::new)
            .toList();
    Require.that(!words.isEmpty(), "name must hold part of a name or an address.");
    view.expectEnvelopes();
    Timeline everywhere = view.everywhere();
    EnvelopeScan scan = EnvelopeScanner.scan(contents, call, everywhere, everywhere.candidates());
    Set<String> suspects = new HashSet<>();
    for (MailItem message : scan.messages()) {
      Envelope envelope = message.envelope();
      for (People header : List.of(envelope.from(), envelope.to(), envelope.cc(), envelope.bcc())) {
        if (words.get(0).isIn(header.folded())) {
          header.addresses().stream()
              .filter(entry -> fits(entry, words))
              .map(ContactFinder::key)
              .forEach(suspects::add);
        }
      }
    }
    List<List<Mention>> people =
        mentionsOf(suspects, scan).stream()
            .filter(mentions -> goesBy(words, mentions))
            .sorted(
                Comparator.comparingInt((List<Mention> mentions) -> -count(mentions, Source.OWNER))
                    .thenComparingInt(mentions -> -count(mentions, Source.HOLDER)))
            .toList();
    return new Contacts(
        people.stream().limit(MOST_LISTED).map(mentions -> contact(mentions, words)).toList(),
        Math.max(0, people.size() - MOST_LISTED),
        scan.stoppedAt() == null && view.reachesBackTo(Long.MIN_VALUE),
        view.unseen());
  }

  /** For each address, newest first. */
  private Collection<List<Mention>> mentionsOf(Set<String> addresses, EnvelopeScan scan) {
    Map<String, List<Mention>> mentions = new LinkedHashMap<>();
    for (MailItem message : scan.messages()) {
      Envelope envelope = message.envelope();
      Set<String> counted = new HashSet<>();
      Stream.concat(envelope.from().addresses().stream(), envelope.recipients())
          .filter(
              entry -> addresses.contains(key(entry)) && counts(message) && counted.add(key(entry)))
          .forEach(
              entry ->
                  mentions
                      .computeIfAbsent(key(entry), unused -> new ArrayList<>())
                      .add(
                          new Mention(
                              message,
                              entry,
                              envelope.from().addresses().contains(entry)
                                  ? Source.HOLDER
                                  : owner.surelyWrote(message)
                                      ? Source.OWNER
                                      : Source.THIRD_PARTY)));
    }
    return mentions.values();
  }

  private boolean counts(MailItem message) {
    Copy copy = message.copy();
    return copy.mailbox().role() != Folder.Role.SPAM
        && !message.envelope().isUnsubscribeRequest()
        && !view.isDraft(copy)
        && !view.isDeleted(copy);
  }

  /** A stranger's Cc line must not put a name on an address that is known by another. */
  private static boolean goesBy(List<Phrase> words, List<Mention> mentions) {
    boolean known = mentions.stream().anyMatch(mention -> mention.source() != Source.THIRD_PARTY);
    return mentions.stream()
        .filter(mention -> !known || mention.source() != Source.THIRD_PARTY)
        .map(Mention::entry)
        .distinct()
        .anyMatch(entry -> fits(entry, words));
  }

  /**
   * Several people may share an address, so the name that was asked for comes before the latest.
   */
  private Contacts.Contact contact(List<Mention> mentions, List<Phrase> words) {
    Mention best =
        Collections.max(
            mentions,
            Comparator.comparing((Mention mention) -> mention.source() != Source.THIRD_PARTY)
                .thenComparing(mention -> holds(mention.entry().name(), words))
                .thenComparing(mention -> fits(mention.entry(), words))
                .thenComparing(mention -> !mention.entry().name().isEmpty())
                .thenComparing(Mention::source));
    view.implies(new OverviewReader.From(view.ref(best.message()), best.entry(), false));
    return new Contacts.Contact(
        best.entry().address(),
        best.entry().name().isEmpty() ? null : best.entry().name(),
        count(mentions, Source.OWNER),
        count(mentions, Source.HOLDER),
        view.localTime(mentions.get(0).message().copy().arrival()));
  }

  private static boolean fits(Address entry, List<Phrase> words) {
    return !entry.address().isEmpty() && holds(entry.name() + " " + entry.address(), words);
  }

  private static boolean holds(String text, List<Phrase> words) {
    String folded = Folding.loosely(text);
    return words.stream().allMatch(word -> word.isIn(folded));
  }

  private static int count(List<Mention> mentions, Source source) {
    return (int) mentions.stream().filter(mention -> mention.source() == source).count();
  }

  private static String key(Address entry) {
    return entry.address().toLowerCase(Locale.ROOT);
  }
}
