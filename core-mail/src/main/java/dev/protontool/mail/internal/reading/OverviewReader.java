package dev.protontool.mail.internal.reading;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Overview;
import dev.protontool.mail.OverviewRequest;
import dev.protontool.mail.Search;
import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.mail.internal.query.Census;
import dev.protontool.mail.internal.query.Searcher;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.intake.Correspondents;
import dev.protontool.safety.shared.intake.MaybeDraft;
import dev.protontool.safety.shared.intake.OfMessage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Makes one overview. */
public record OverviewReader(
    MailView view, Rows rows, Grouping grouping, Function<Search, Searcher> searchers) {
  private static final int MOST_SENDER_DOMAINS = 8;
  private static final int BYTES_PER_NAME = 300;

  /** A listed sender as the intake must see it: the From header of its latest message. */
  public record From(MessageRef ref, @Correspondents Address from, boolean draft)
      implements MaybeDraft, OfMessage {}

  /** Some mail, newest first, added up. */
  private record Sum(String key, List<MailItem> mail, int unread, long bytes) {
    static Sum of(String key, List<MailItem> mail, Predicate<Copy> isUnread) {
      int unread = 0;
      long bytes = 0;
      for (MailItem message : mail) {
        unread += isUnread.test(message.copy()) ? 1 : 0;
        bytes += message.copy().size();
      }
      return new Sum(key, mail, unread, bytes);
    }

    MailItem latest() {
      return mail.get(0);
    }

    long measure(OverviewRequest.Sort sort) {
      return switch (sort) {
        case COUNT -> mail.size();
        case UNREAD -> unread;
        case BYTES -> bytes;
        case LATEST -> latest().copy().arrival();
      };
    }
  }

  public Overview of(OverviewRequest request) {
    OverviewRequest.GroupBy groupBy = request.groupBy();
    boolean bySender = groupBy == OverviewRequest.GroupBy.SENDER;
    if (request.since() == null && request.before() == null && request.query() == null) {
      view.expectEnvelopes();
    }
    Census census =
        searchers
            .apply(
                Search.builder()
                    .folder(request.folder())
                    .allFolders(
                        request.allFolders()
                            || (!bySender && request.folder() == null && request.query() == null))
                    .query(request.query())
                    .since(request.since())
                    .before(request.before())
                    .build())
            .census();
    Grouping.Grouped grouped = grouping.of(census, groupBy);
    Predicate<Copy> isUnread = view.flagTest("UNSEEN");
    OverviewRequest.Sort sort =
        Objects.requireNonNullElse(
            request.sort(),
            groupBy == OverviewRequest.GroupBy.MONTH
                ? OverviewRequest.Sort.LATEST
                : OverviewRequest.Sort.COUNT);
    List<Sum> top =
        grouped.groups().entrySet().stream()
            .map(group -> Sum.of(group.getKey(), group.getValue(), isUnread))
            .sorted(Comparator.comparingLong(sum -> -sum.measure(sort)))
            .limit(request.limit())
            .toList();
    int more = grouped.groups().size() - top.size();
    Sum all = Sum.of("", grouped.counted(), isUnread);
    Copy last = grouped.stoppedAt();
    return new Overview(
        census.scope(),
        all.mail().size(),
        all.unread(),
        all.bytes(),
        bySender ? senders(top) : null,
        bySender ? more : 0,
        bySender ? null : top.stream().map(sum -> group(sum, groupBy)).toList(),
        bySender ? 0 : more,
        last == null && view.reachesBackTo(census.since()),
        last == null ? null : view.localTime(last.arrival()),
        view.skipped(copy -> true),
        view.unseenSince(census.since()));
  }

  private List<Overview.Sender> senders(List<Sum> top) {
    Set<Copy> vouching = rows.notDrafts(top.stream().map(sum -> sum.latest().copy()).toList());
    List<Overview.Sender> senders = new ArrayList<>();
    for (Sum sum : top) {
      Copy latest = sum.latest().copy();
      Address from = sum.latest().envelope().from().addresses().get(0);
      view.implies(new From(view.ref(sum.latest()), from, !vouching.contains(latest)));
      senders.add(
          new Overview.Sender(
              from.address(),
              from.name().isEmpty() ? null : from.name(),
              sum.mail().size(),
              sum.unread(),
              sum.bytes(),
              view.localTime(latest.arrival())));
    }
    return senders;
  }

  private Overview.Group group(Sum sum, OverviewRequest.GroupBy groupBy) {
    Map<String, Integer> domains = new LinkedHashMap<>();
    if (groupBy == OverviewRequest.GroupBy.TO) {
      sum.mail().stream()
          .map(Grouping::domain)
          .filter(domain -> !domain.isEmpty())
          .forEach(domain -> domains.merge(Fitting.start(BYTES_PER_NAME, domain), 1, Integer::sum));
    }
    Map<String, Integer> shown = new LinkedHashMap<>();
    domains.entrySet().stream()
        .sorted(Comparator.comparingInt(domain -> -domain.getValue()))
        .limit(MOST_SENDER_DOMAINS)
        .forEach(domain -> shown.put(domain.getKey(), domain.getValue()));
    return new Overview.Group(
        Fitting.start(BYTES_PER_NAME, sum.key()),
        sum.latest().envelope().from().addresses().stream()
            .limit(1)
            .filter(from -> groupBy == OverviewRequest.GroupBy.LIST && !from.name().isEmpty())
            .map(from -> Fitting.start(BYTES_PER_NAME, from.name()))
            .findFirst()
            .orElse(null),
        sum.mail().size(),
        sum.unread(),
        sum.bytes(),
        view.localTime(sum.latest().copy().arrival()),
        shown,
        domains.size() - shown.size());
  }
}
