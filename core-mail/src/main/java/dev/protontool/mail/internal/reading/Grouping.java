package dev.protontool.mail.internal.reading;

import dev.protontool.mail.Folder;
import dev.protontool.mail.OverviewRequest;
import dev.protontool.mail.internal.mime.Origin;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.query.Census;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.StepSize;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Owner;
import dev.protontool.safety.Address;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sorts mail into the groups of an overview. */
public record Grouping(MailView view, Contents contents, CallBudget call, Owner owner) {
  private static final int HEADERS_PER_STEP = 256;
  private static final String NO_GROUP = "";

  /**
   * Each list is newest first.
   *
   * @param counted also the mail that is in no group
   * @param stoppedAt the last copy looked at if time ran out, else null
   */
  record Grouped(
      Map<String, List<MailItem>> groups, List<MailItem> counted, @Nullable Copy stoppedAt) {}

  Grouped of(Census census, OverviewRequest.GroupBy groupBy) {
    Mailbox only = census.only();
    return switch (groupBy) {
      case SENDER -> byEnvelope(census, Grouping::sender);
      case DOMAIN -> byEnvelope(census, Grouping::domain);
      case FOLDER -> byEnvelope(census, message -> message.copy().mailbox().name());
      case MONTH ->
          byEnvelope(
              census,
              message -> YearMonth.from(view.localTime(message.copy().arrival())).toString());
      case LIST -> byHeaders(census, Grouping::list);
      case TO ->
          only != null && only.role() == Folder.Role.SENT
              ? byEnvelope(census, message -> first(message.envelope().recipients()))
              : byHeaders(census, this::alias);
    };
  }

  /** The sender's, or empty. */
  static String domain(MailItem message) {
    String sender = first(message.envelope().from().addresses().stream());
    return sender.substring(sender.lastIndexOf('@') + 1);
  }

  private static Grouped byEnvelope(Census census, Function<MailItem, String> key) {
    Map<String, List<MailItem>> groups = new LinkedHashMap<>();
    census.messages().forEach(message -> add(groups, key.apply(message), message));
    return new Grouped(groups, census.messages(), census.stoppedAt());
  }

  private Grouped byHeaders(Census census, BiFunction<MailItem, Origin, String> key) {
    List<MailItem> mail = census.messages();
    Map<String, List<MailItem>> groups = new LinkedHashMap<>();
    List<MailItem> counted = new ArrayList<>();
    StepSize pace = new StepSize(contents, call, HEADERS_PER_STEP, HEADERS_PER_STEP);
    for (int done = 0; done < mail.size(); pace.stepDone()) {
      if (done > 0 && call.outOfTime()) {
        return new Grouped(groups, counted, mail.get(done - 1).copy());
      }
      call.step(done, mail.size(), "Reading headers");
      List<MailItem> next = mail.subList(done, Math.min(mail.size(), done + pace.step()));
      Map<Copy, Origin> origins = contents.origins(next);
      for (MailItem message : next) {
        Origin origin = origins.get(message.copy());
        if (origin != null) {
          counted.add(message);
          add(groups, key.apply(message, origin), message);
        }
      }
      done += next.size();
    }
    return new Grouped(groups, counted, census.stoppedAt());
  }

  private static void add(Map<String, List<MailItem>> groups, String key, MailItem message) {
    if (!key.equals(NO_GROUP)) {
      groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(message);
    }
  }

  private static String sender(MailItem message) {
    List<Address> from = message.envelope().from().addresses();
    if (from.isEmpty()) {
      return NO_GROUP;
    }
    Address sender = from.get(0);
    return (sender.address().isEmpty() ? sender.name() : sender.address()).toLowerCase(Locale.ROOT);
  }

  private static String list(MailItem message, Origin origin) {
    return Objects.toString(origin.listName(message.envelope()), NO_GROUP).toLowerCase(Locale.ROOT);
  }

  /**
   * Where the server does not say, the header must: an address of the owner's, or else its first.
   */
  private String alias(MailItem message, Origin origin) {
    if (view.isDraft(message.copy()) || owner.wrote(message)) {
      return NO_GROUP;
    }
    Envelope envelope = message.envelope();
    return origin.deliveredTo().isEmpty()
        ? first(Stream.concat(envelope.recipients().filter(owner::has), envelope.recipients()))
        : origin.deliveredTo();
  }

  private static String first(Stream<Address> entries) {
    return entries
        .map(Address::address)
        .filter(address -> !address.isEmpty())
        .findFirst()
        .orElse(NO_GROUP)
        .toLowerCase(Locale.ROOT);
  }
}
