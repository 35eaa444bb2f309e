package dev.protontool.mail.internal.later;

import dev.protontool.mail.Folder;
import dev.protontool.mail.MailRule;
import dev.protontool.mail.Mark;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Ordered;
import dev.protontool.mail.Preview;
import dev.protontool.mail.Search;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.later.orders.Identity;
import dev.protontool.mail.internal.later.orders.Order;
import dev.protontool.mail.internal.later.orders.Orders;
import dev.protontool.mail.internal.later.orders.Task;
import dev.protontool.mail.internal.later.orders.Tracked;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.query.Searcher;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.outgoing.Discarding;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes rules, and has each look once at the mail that arrives afterwards. */
public record Rules(
    Orders orders,
    MailView view,
    Rows rows,
    Tracker tracker,
    Arrivals arrivals,
    Filing filing,
    Function<Search, Searcher> searchers,
    Receipts receipts,
    Clock clock) {
  private static final int DAYS_TRIED = 90;
  private static final int LATEST_KEPT = 3;

  /** Gmail has no Archive, and the planner knows what this word means there. */
  private static final String OUT_OF_THE_INBOX = "archive";

  /** A rule being made or acting, either of which takes a person's yes to the rule. */
  private record Approved<R extends Record>(Planned<R> action, Supplier<Proposal> question)
      implements Planned<R>, Discarding {
    @Override
    public int discarded() {
      return 0;
    }

    @Override
    public Optional<String> whyAlwaysAsked() {
      return Optional.of("A rule goes on acting on new mail, unasked, until it is cancelled.");
    }

    @Override
    public Effect effect() {
      return action.effect();
    }

    @Override
    public int size() {
      return action.size();
    }

    @Override
    public Map<String, Object> facts() {
      return action.facts();
    }

    @Override
    public Map<String, Object> factsOf(R result) {
      return action.factsOf(result);
    }

    @Override
    public Set<String> digests() {
      return action.digests();
    }

    @Override
    public Preview shown() {
      return action.shown();
    }

    @Override
    public R run(Permit permit) {
      return action.run(permit);
    }

    @Override
    public Proposal proposal() {
      return question.get();
    }
  }

  public Planned<Ordered> order(MailRule request) {
    orders.requireRoom();
    Task.Rule rule = resolved(request);
    requireNew(rule);
    RuleTrial trial =
        RuleTrial.of(rule, DAYS_TRIED, searcher(rule, null, daysAgo(DAYS_TRIED)), rows);
    return new Approved<>(
        new OrderAction<>(
            Operation.CREATE_RULE.effect(),
            1,
            Map.of("action", rule.inWords(), "query", rule.query()),
            Set.of(Fingerprints.of(rule.toString())),
            trial::preview,
            permit -> orders.exclusively(() -> store(rule, permit))),
        trial::proposal);
  }

  private Ordered store(Task.Rule rule, Permit permit) {
    permit.redeem(Fingerprints.of(rule.toString()));
    requireNew(rule);
    arrivals.drawLine();
    Order order = Order.of(permit.id(), clock.instant(), Order.NEVER, permit.isApproved(), rule);
    orders.put(order);
    return receipts.of(order, null);
  }

  private Task.Rule resolved(MailRule request) {
    Mark mark = request.action();
    String label = request.label();
    String folder = request.toFolder();
    Require.that(
        mark != null || label != null || folder != null,
        "A rule needs something to do: give to_folder, label or action.");
    return new Task.Rule(
        request.query(),
        mark == null ? "" : mark.toString(),
        label == null ? "" : shelf(view.folders().findLabel(label, tracker.dialect().labelKind())),
        folder == null ? "" : destination(folder),
        List.of(),
        List.of());
  }

  private String destination(String typed) {
    return filing.planner().folderFor(typed).map(Rules::shelf).orElse(OUT_OF_THE_INBOX);
  }

  private static String shelf(Mailbox target) {
    if (target.isDiscard()) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          "A rule cannot file into Trash or Spam, where the owner would not see what it hides. Name Archive or a folder.");
    }
    Require.that(
        target.role() != Folder.Role.INBOX,
        "A rule acts on mail that arrives in the inbox, so to_folder must be another folder.");
    return target.name();
  }

  private void requireNew(Task.Rule rule) {
    for (Order order : orders.all()) {
      Require.that(
          !(order.stands()
              && order.task() instanceof Task.Rule other
              && other.with(List.of(), List.of()).equals(rule)),
          "That rule exists already, with the id " + order.id() + ".");
    }
  }

  void apply(Turn turn) {
    Task.Rule rule = (Task.Rule) turn.order.task();
    Mailbox inbox = view.folders().required(Folder.Role.INBOX);
    Tracker.Sighting there =
        tracker.in(inbox, rule.owed().stream().map(Tracked::identity).toList());
    long horizon = orders.seenMail().read().horizon();
    Predicate<Tracked> isRecent = one -> one.identity().arrival() >= horizon;
    Set<Tracked> owed = new HashSet<>(rule.owed());
    Map<Identity, Tracked> renumbered = new LinkedHashMap<>();
    rule.owed().stream()
        .filter(one -> one.uidValidity() != there.uidValidity())
        .forEach(one -> renumbered.put(one.identity(), one));
    // Under another UID of the same numbering, it has left the inbox and been put back.
    List<Tracker.Found> arrived =
        there.found().stream()
            .filter(one -> owed.contains(one.tracked()) || renumbered.containsKey(one.identity()))
            .toList();
    arrived.forEach(one -> renumbered.remove(one.identity()));
    tracker
        .anywhere(List.copyOf(renumbered.keySet()))
        .forEach(elsewhere -> renumbered.remove(elsewhere.identity()));

    Set<Identity> notYet = owedBefore(turn.order);
    List<Tracker.Found> ready =
        arrived.stream().filter(one -> !notYet.contains(one.identity())).toList();
    Searcher.Sorted sorted = sort(rule, ready);
    Set<Long> matching = uids(sorted.matches().stream().map(MailItem::copy));
    Set<Long> undecided = uids(sorted.undecided().stream());
    requireTargets(rule);
    Filing.Filed filed =
        filing.inTurn(
            turn,
            ready.stream().filter(one -> matching.contains(one.copy().uid())).toList(),
            rule.jobs(),
            action -> new Approved<>(action, () -> RuleTrial.head(rule)));

    turn.did(filed.done().size());
    List<Tracked> left = new ArrayList<>(renumbered.values().stream().filter(isRecent).toList());
    Stream.concat(
            filed.left().stream(),
            arrived.stream()
                .filter(
                    one -> notYet.contains(one.identity()) || undecided.contains(one.copy().uid())))
        .map(Tracker.Found::tracked)
        .forEach(left::add);
    List<Identity> latest =
        Stream.concat(filed.done().stream().map(Tracker.Found::identity), rule.latest().stream())
            .sorted(Comparator.comparingLong(Identity::arrival).reversed())
            .limit(LATEST_KEPT)
            .toList();
    orders.put(
        turn.order
            .having(filed.done().size(), filed.undoId(), clock.instant())
            .with(rule.with(left, latest))
            .in(Order.State.WAITING, filed.why(), clock.instant()));
  }

  /** By their exact names, since a near one could be another folder, or have become Trash. */
  private void requireTargets(Task.Rule rule) {
    Stream.of(rule.label(), rule.folder())
        .filter(name -> !name.isEmpty() && !name.equals(OUT_OF_THE_INBOX))
        .forEach(name -> shelf(view.folders().existing(name)));
  }

  private Searcher.Sorted sort(Task.Rule rule, List<Tracker.Found> arrivals) {
    if (arrivals.isEmpty()) {
      return new Searcher.Sorted(List.of(), List.of());
    }
    long oldest = arrivals.stream().mapToLong(one -> one.copy().arrival()).min().orElseThrow();
    Set<Long> uids = uids(arrivals.stream().map(Tracker.Found::copy));
    return searcher(rule, MessageRef.INBOX, view.localTime(oldest).toLocalDate())
        .sortForRule(copy -> uids.contains(copy.uid()));
  }

  /** Rules act in the order in which they were made, and the first move ends it. */
  private Set<Identity> owedBefore(Order order) {
    return orders.all().stream()
        .takeWhile(other -> !other.id().equals(order.id()))
        .filter(other -> other.state() == Order.State.WAITING)
        .flatMap(
            other -> other.task() instanceof Task.Rule rule ? rule.owed().stream() : Stream.empty())
        .map(Tracked::identity)
        .collect(Collectors.toSet());
  }

  private Searcher searcher(Task.Rule rule, @Nullable String folder, LocalDate since) {
    return searchers.apply(
        Search.builder()
            .query(rule.query())
            .folder(folder)
            .allFolders(folder == null)
            .since(since)
            .build());
  }

  private LocalDate daysAgo(int days) {
    return LocalDate.now(clock).minusDays(days);
  }

  private static Set<Long> uids(Stream<Copy> copies) {
    return copies.map(Copy::uid).collect(Collectors.toSet());
  }
}
