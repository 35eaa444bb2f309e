package dev.protontool.mail.internal.query;

import dev.protontool.mail.Folder;
import dev.protontool.mail.internal.documents.calendar.Notice;
import dev.protontool.mail.internal.mime.Origin;
import dev.protontool.mail.internal.model.Domains;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Robots;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.EnvelopeScanner;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.EnvelopeScan;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Owner;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who owes an answer, for one call. Neither a draft nor another's automatic reply is one. */
public final class OpenThreads {
  /** With more than this from others after it, a message has had a real answer. */
  private static final int MOST_AUTOMATIC_REPLIES = 3;

  /** Of a longer thread only the direct answers and the newest mail are looked at. */
  private static final int MOST_LATER = 200;

  /**
   * A message that the owner has not answered.
   *
   * @param sequels later mail from the same person, which stands for it if it asks too
   * @param reopener for an archived one, the mail that has come to its thread since
   */
  private record Unanswered(MailItem message, List<MailItem> sequels, Optional<MailItem> reopener) {
    Stream<MailItem> all() {
      return Stream.of(Stream.of(message), sequels.stream(), reopener.stream())
          .flatMap(some -> some);
    }
  }

  private final MailView view;
  private final Contents contents;
  private final CalendarMail calendars;
  private final RecentAnswers recent;
  private final CallBudget call;
  private final Owner owner;
  private final Map<Copy, Set<String>> askers = new HashMap<>();
  private @Nullable ThreadEnds ends;

  public OpenThreads(
      MailView view,
      Contents contents,
      CalendarMail calendars,
      RecentAnswers recent,
      CallBudget call,
      Owner owner) {
    this.view = view;
    this.contents = contents;
    this.calendars = calendars;
    this.recent = recent;
    this.call = call;
    this.owner = owner;
  }

  /** For each message that could be read, whether a person waits for the owner's answer to it. */
  Map<Copy, Boolean> awaitingOwner(List<MailItem> messages) {
    BiPredicate<String, String> justSent = recent.now();
    Map<Copy, Boolean> answers = new HashMap<>();
    Map<Copy, Unanswered> open = new HashMap<>();
    for (MailItem message : messages) {
      ends()
          .atHome(message)
          .flatMap(home -> unanswered(home, justSent))
          .ifPresentOrElse(
              one -> open.put(message.copy(), one), () -> answers.put(message.copy(), false));
    }
    List<MailItem> involved = open.values().stream().flatMap(Unanswered::all).distinct().toList();
    Map<Copy, Origin> origins = contents.origins(involved);
    Map<Copy, Boolean> asking = askingTheOwner(involved, origins);
    Predicate<MailItem> asks = message -> asking.getOrDefault(message.copy(), false);
    open.forEach(
        (copy, one) -> {
          if (asking.containsKey(one.message().copy())) {
            // New mail that asks by itself is listed in its place.
            answers.put(
                copy,
                asks.test(one.message())
                    && one.sequels().stream().noneMatch(asks)
                    && one.reopener().stream()
                        .noneMatch(news -> asks.test(news) || isAutomatic(news, origins)));
          }
        });
    return answers;
  }

  /** For each message that could be read, whether the owner waits for an answer to it. */
  Map<Copy, Boolean> awaitingOthers(List<MailItem> messages) {
    Map<Copy, Boolean> answers = new HashMap<>();
    Map<MailItem, List<MailItem>> open = new LinkedHashMap<>();
    for (MailItem message : messages) {
      ends()
          .atHome(message)
          .flatMap(this::doubtfulReplies)
          .ifPresentOrElse(
              replies -> open.put(message, replies), () -> answers.put(message.copy(), false));
    }
    Map<Copy, Origin> origins =
        contents.origins(open.values().stream().flatMap(List::stream).distinct().toList());
    Map<Copy, CalendarMail.Notices> notices = calendars.read(List.copyOf(open.keySet()));
    open.forEach(
        (message, replies) -> {
          CalendarMail.Notices own = notices.get(message.copy());
          if (own != null) {
            answers.put(
                message.copy(),
                !onlyInforms(own)
                    && replies.stream().allMatch(reply -> isAutomatic(reply, origins)));
          }
        });
    return answers;
  }

  /** As far as envelopes tell. */
  private Optional<Unanswered> unanswered(MailItem message, BiPredicate<String, String> justSent) {
    Set<String> people = askersOf(message);
    if (people.isEmpty()) {
      return Optional.empty();
    }
    List<MailItem> later = ends().after(message).limit(MOST_LATER).toList();
    List<MailItem> owners = later.stream().filter(owner::wrote).toList();
    // The flag covers an answer that is no longer in Sent, but a reply to someone else sets it too.
    boolean flagged =
        view.flagTest("ANSWERED").test(message.copy())
            && owners.stream().noneMatch(own -> repliesTo(own, message));
    if (flagged
        || owners.stream().anyMatch(own -> !Collections.disjoint(people, recipientsOf(own)))
        || Stream.concat(Stream.of(message), later.stream())
            .flatMap(one -> Stream.ofNullable(one.envelope().messageId()))
            .anyMatch(id -> people.stream().anyMatch(person -> justSent.test(id, person)))) {
      return Optional.empty();
    }
    List<MailItem> others =
        later.stream()
            .filter(one -> !owner.wrote(one) && !one.copy().mailbox().isDiscard())
            .toList();
    Optional<MailItem> reopener =
        others.stream()
            .filter(one -> isArchived(message) && !isArchived(one) && !isFromOwner(one))
            .max(Comparator.comparingLong(one -> one.copy().arrival()));
    if (isArchived(message) && reopener.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Unanswered(
            message,
            others.stream()
                .filter(one -> !Collections.disjoint(people, askersOf(one)))
                .sorted(
                    Comparator.comparing(
                        one -> one.envelope().to().addresses().stream().noneMatch(owner::has)))
                .limit(MOST_AUTOMATIC_REPLIES + 1)
                .toList(),
            reopener));
  }

  /** For each that could be read, whether it is a person's mail to the owner. */
  private Map<Copy, Boolean> askingTheOwner(List<MailItem> messages, Map<Copy, Origin> origins) {
    Map<Copy, Boolean> asking = new HashMap<>();
    List<MailItem> personal = new ArrayList<>();
    for (MailItem message : messages) {
      Origin origin = origins.get(message.copy());
      if (origin != null && isPersonal(message, origin)) {
        personal.add(message);
      } else if (origin != null) {
        asking.put(message.copy(), false);
      }
    }
    calendars.read(personal).forEach((copy, notices) -> asking.put(copy, !onlyInforms(notices)));
    return asking;
  }

  private boolean isPersonal(MailItem message, Origin origin) {
    return !askersOf(message).isEmpty()
        && !origin.bulk()
        && (!origin.automatic() || isFromAForm(message))
        && message.envelope().to().addresses().stream()
            .anyMatch(to -> owner.has(to) || to.address().equalsIgnoreCase(origin.deliveredTo()));
  }

  /** The addresses at which an answer reaches the person who wrote it; none for a robot's mail. */
  private Set<String> askersOf(MailItem message) {
    return askers.computeIfAbsent(
        message.copy(),
        unused -> {
          Envelope envelope = message.envelope();
          if (envelope.from().addresses().isEmpty() || owner.surelyWrote(message)) {
            return Set.of();
          }
          return addresses(
              isFromAForm(message)
                  ? visitorsOf(message)
                  : Stream.concat(
                      envelope.from().addresses().stream(),
                      envelope.replyTo().addresses().stream().filter(entry -> !owner.has(entry))));
        });
  }

  /** A contact form names its visitor in Reply-To, where a shop's robot names a desk of its own. */
  private Stream<Address> visitorsOf(MailItem message) {
    Envelope envelope = message.envelope();
    return envelope.replyTo().addresses().stream()
        .filter(
            entry ->
                !owner.has(entry)
                    && !Robots.isImpersonal(entry.address())
                    && envelope.from().addresses().stream()
                        .allMatch(
                            from ->
                                owner.has(from)
                                    || !Domains.siteOf(from.address())
                                        .equals(Domains.siteOf(entry.address()))));
  }

  /**
   * Where an owner's message is still open as far as envelopes tell, the replies that may be
   * automatic.
   */
  private Optional<List<MailItem>> doubtfulReplies(MailItem message) {
    Set<String> asked =
        owner.wrote(message) && !message.envelope().isUnsubscribeRequest()
            ? recipientsOf(message)
            : Set.of();
    if (asked.isEmpty()) {
      return Optional.empty();
    }
    List<MailItem> later = ends().after(message).limit(MOST_LATER).toList();
    Set<String> askedLater =
        later.stream()
            .filter(owner::wrote)
            .flatMap(own -> recipientsOf(own).stream())
            .collect(Collectors.toSet());
    // Someone to whom it was only passed on does not answer for those who were asked.
    List<MailItem> replies =
        later.stream()
            .filter(
                one ->
                    !owner.wrote(one)
                        && !isFromOwner(one)
                        && (repliesTo(one, message)
                            || Collections.disjoint(
                                askedLater, addresses(one.envelope().from().addresses().stream()))))
            .toList();
    return Collections.disjoint(asked, askedLater) && replies.size() <= MOST_AUTOMATIC_REPLIES
        ? Optional.of(replies)
        : Optional.empty();
  }

  /** Or from another program, which then has no visitor. */
  private boolean isFromAForm(MailItem message) {
    return isFromOwner(message)
        || message.envelope().from().addresses().stream()
            .anyMatch(
                from ->
                    Robots.isRobot(from.address())
                        || (Robots.isFormSender(from.address())
                            && visitorsOf(message).findAny().isPresent()));
  }

  private boolean isFromOwner(MailItem message) {
    return message.envelope().from().addresses().stream().anyMatch(owner::has);
  }

  private Set<String> recipientsOf(MailItem message) {
    return addresses(message.envelope().recipients().filter(entry -> !owner.has(entry)));
  }

  private static Set<String> addresses(Stream<Address> entries) {
    return entries
        .map(entry -> entry.address().toLowerCase(Locale.ROOT))
        .filter(address -> !address.isEmpty())
        .collect(Collectors.toSet());
  }

  private static boolean repliesTo(MailItem reply, MailItem message) {
    String id = message.envelope().messageId();
    return id != null && reply.envelope().inReplyTo().contains(id);
  }

  /** On Gmail, archived mail is that which only All Mail shows. */
  private static boolean isArchived(MailItem message) {
    Folder.Role role = message.copy().mailbox().role();
    return role == Folder.Role.ARCHIVE || role == Folder.Role.ALL;
  }

  private static boolean isAutomatic(MailItem message, Map<Copy, Origin> origins) {
    Origin origin = origins.get(message.copy());
    return origin != null && origin.automatic();
  }

  private static boolean onlyInforms(CalendarMail.Notices notices) {
    return notices.has(Notice.Kind.ANSWER)
        || (notices.has(Notice.Kind.CANCELLATION) && !notices.has(Notice.Kind.INVITATION));
  }

  private ThreadEnds ends() {
    if (ends == null) {
      Timeline everywhere = view.everywhere();
      EnvelopeScan scan = EnvelopeScanner.scan(contents, call, everywhere, everywhere.candidates());
      if (scan.stoppedAt() != null) {
        throw new ToolException(
            ErrorCode.TIMEOUT,
            "Time ran out while reading which mail answers which. Repeat the call: it goes on from there.");
      }
      ends =
          new ThreadEnds(
              scan.messages().stream()
                  .filter(
                      message -> !view.isDraft(message.copy()) && !view.isDeleted(message.copy()))
                  .toList(),
              owner::has);
    }
    return ends;
  }
}
