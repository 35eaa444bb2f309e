package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Failure;
import dev.protontool.mail.Folder;
import dev.protontool.mail.Job;
import dev.protontool.mail.Plan;
import dev.protontool.mail.PlanResult;
import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.query.Selected;
import dev.protontool.mail.internal.reading.OverviewReader;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.store.MailItem;
import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.mail.internal.view.Selection;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.outgoing.Acquaintances;
import dev.protontool.safety.shared.saved.SavedFiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns a job and its messages into a plan to hold. It changes nothing. */
public record JobPlanner(
    Planner planner,
    Executor executor,
    Rows rows,
    Acquaintances people,
    SavedFiles disk,
    AttachmentFiles source) {
  public static final int MOST_MESSAGES = 100_000;

  private static final int MOST_SENDERS = 5;
  private static final int MOST_IN_THE_SAMPLE = 5;
  private static final int BYTES_OF_SAMPLE = 3000;
  private static final int LONGEST_ADDRESS = 100;

  /** The selection is asked for only once the job has proved sound. */
  public HeldPlan of(Job job, Supplier<Selected> selection) {
    if (job.kind() == Job.Kind.SAVE_ATTACHMENT) {
      disk.plan(job.target(), List.of());
      return saving(job, selection.get().messages(), List.of());
    }
    Planner.Goal goal = planner.goalOf(job);
    planner.journal().requireWritable();
    Selected selected = selection.get();
    List<MailItem> messages = new ArrayList<>(selected.messages());
    List<String> warnings = new ArrayList<>();
    Mailbox target =
        goal.kind() == ChangePlan.Kind.MOVE ? rows.view().folders().existing(goal.target()) : null;
    if (target != null) {
      leaveOut(
          messages,
          message -> message.copy().mailbox().equals(target),
          "already in " + target.name(),
          warnings);
      leaveOut(
          messages,
          message ->
              isOwnersOwn(message.copy().mailbox())
                  && !selected.named().contains(message.copy().mailbox()),
          "in Sent or Drafts, which the query does not name with in:",
          warnings);
    }
    requireSome(messages, warnings);
    if (target != null && target.role() == Folder.Role.TRASH) {
      warnings.add(
          "Trash takes the labels off a message, and may be emptied after 30 days; undo puts them back until then.");
    }
    List<ChangePlan.Step> steps =
        messages.stream()
            .map(MailItem::copy)
            .collect(Collectors.groupingBy(Copy::mailbox, LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(
                copies ->
                    ChangePlan.Step.on(
                        copies.get(0),
                        goal.kind(),
                        goal.target(),
                        copies.stream()
                            .sorted(Comparator.comparingLong(Copy::uid))
                            .map(copy -> new ChangePlan.Item(copy.uid(), copy.size(), null))
                            .toList()))
            .toList();
    int discarded = target != null && target.isDiscard() ? messages.size() : 0;
    ChangePlan plan =
        new ChangePlan(
            goal.effect(), goal.action(), steps, List.of(), List.of(), discarded, true, null);
    return new HeldPlan(
        job,
        goal.target(),
        summary(goal.action(), messages, warnings, true),
        discarded,
        new FilingRemainder(plan, null));
  }

  /** Messages that were named one by one, where each without files is a failure. */
  public HeldPlan saving(Job job, Selection named) {
    disk.plan(job.target(), List.of());
    List<MailItem> messages = new ArrayList<>();
    List<Failure> failures = new ArrayList<>();
    for (long uid : named.uids()) {
      try {
        filesOf(named.get(uid), job);
        messages.add(named.get(uid));
      } catch (ToolException e) {
        failures.add(ChangeReport.failure(uid, e));
      }
    }
    if (messages.isEmpty()) {
      throw ChangeReport.nothingDone(failures, null);
    }
    return saving(job, messages, failures);
  }

  /** A call that names another tool or target than its plan has misunderstood it. */
  public Planned<PlanResult> toRun(HeldPlan held, Job meant) {
    Require.that(
        meant.kind() == held.job.kind()
            && (meant.target().isEmpty()
                || held.target.equals(
                    meant.kind() == Job.Kind.SAVE_ATTACHMENT
                        ? meant.target()
                        : planner.goalOf(meant).target()))
            && (held.job.persist() || !meant.persist()),
        "This plan is to %s. Give its plan_id to the tool that made it, with no other target, or make a new plan."
            .formatted(held.summary.action()));
    return new PlanRun(held, new Remainder.Means(executor, rows, disk, source));
  }

  private HeldPlan saving(Job job, List<MailItem> messages, List<Failure> failures) {
    Map<MailItem, List<Layout.File>> files = new LinkedHashMap<>();
    Map<ErrorCode, Integer> passedOver = new EnumMap<>(ErrorCode.class);
    for (MailItem message : messages) {
      // Looking for uuencoded files would load every message that has none.
      if (!message.envelope().isTooComplex()
          && message.envelope().layout().files().isEmpty()
          && !message.copy().hasFilesInBody()) {
        passedOver.merge(ErrorCode.NOT_FOUND, 1, Integer::sum);
        continue;
      }
      try {
        files.put(message, filesOf(message, job));
      } catch (ToolException e) {
        passedOver.merge(e.code(), 1, Integer::sum);
      }
    }
    List<String> warnings = new ArrayList<>();
    passedOver.forEach(
        (why, count) ->
            warnings.add(
                "Left out: %s %s."
                    .formatted(
                        count,
                        why == ErrorCode.NOT_FOUND
                            ? "with no such file"
                            : "too large (PROTON_MAX_ATTACH_MB)")));
    List<MailItem> kept = List.copyOf(files.keySet());
    requireSome(kept, warnings);
    LongSummaryStatistics sizes =
        files.values().stream()
            .flatMap(List::stream)
            .mapToLong(Layout.File::size)
            .summaryStatistics();
    String action =
        "%s %s files, about %s KB"
            .formatted(
                job.persist() ? "save and keep" : "save",
                sizes.getCount(),
                sizes.getSum() / 1024 + 1);
    HeldPlan held =
        new HeldPlan(
            job,
            job.target(),
            summary(action, kept, warnings, false),
            0,
            SavingRemainder.of(files, job, rows.view()));
    failures.forEach(held.tally::failed);
    return held;
  }

  private List<Layout.File> filesOf(MailItem message, Job job) {
    return SavePlan.filesOf(message, job.files(), source, rows.view());
  }

  private Plan summary(
      String action, List<MailItem> messages, List<String> warnings, boolean changesThem) {
    MailView view = rows.view();
    Map<String, List<MailItem>> bySender =
        messages.stream()
            .filter(message -> !message.envelope().from().addresses().isEmpty())
            .collect(
                Collectors.groupingBy(
                    message -> senderOf(message).address().toLowerCase(Locale.ROOT),
                    LinkedHashMap::new,
                    Collectors.toList()));
    int starred =
        changesThem
            ? (int) messages.stream().map(MailItem::copy).filter(view.flagTest("FLAGGED")).count()
            : 0;
    int known =
        changesThem
            ? bySender.entrySet().stream()
                .filter(mail -> people.ownerHasWrittenTo(AddressSpellings.canonical(mail.getKey())))
                .mapToInt(mail -> mail.getValue().size())
                .sum()
            : 0;
    List<String> all = new ArrayList<>(warnings);
    if (starred > 0) {
      all.add("Starred: %s of them.".formatted(starred));
    }
    if (known > 0) {
      all.add("From people whom the owner has written to: %s of them.".formatted(known));
    }
    List<Plan.Sender> senders = new ArrayList<>();
    for (List<MailItem> mail :
        bySender.values().stream()
            .sorted(Comparator.comparingInt(mail -> -mail.size()))
            .limit(MOST_SENDERS)
            .toList()) {
      Address from = senderOf(mail.get(0));
      view.implies(
          new OverviewReader.From(view.ref(mail.get(0)), from, view.isDraft(mail.get(0).copy())));
      senders.add(
          new Plan.Sender(
              from.address().length() > LONGEST_ADDRESS ? "(an overlong address)" : from.address(),
              mail.size()));
    }
    int count = Math.min(MOST_IN_THE_SAMPLE, messages.size());
    List<MailItem> spread =
        IntStream.range(0, count)
            .mapToObj(n -> messages.get(n * (messages.size() - 1) / Math.max(1, count - 1)))
            .toList();
    LongSummaryStatistics times =
        messages.stream().mapToLong(message -> message.copy().arrival()).summaryStatistics();
    return new Plan(
        Fingerprints.of(UUID.randomUUID().toString(), 9),
        action,
        messages.size(),
        view.localTime(times.getMin()).toLocalDate(),
        view.localTime(times.getMax()).toLocalDate(),
        senders,
        Fitting.within(BYTES_OF_SAMPLE, rows.listed(spread), Json::of),
        starred,
        known,
        all,
        false);
  }

  private static Address senderOf(MailItem message) {
    return message.envelope().from().addresses().get(0);
  }

  private static boolean isOwnersOwn(Mailbox mailbox) {
    return mailbox.kind() == Folder.Kind.SYSTEM
        && mailbox.isRealFolder()
        && !Planner.takesMail(mailbox);
  }

  private static void leaveOut(
      List<MailItem> messages, Predicate<MailItem> test, String why, List<String> warnings) {
    int before = messages.size();
    if (messages.removeIf(test)) {
      warnings.add("Left out: %s %s.".formatted(before - messages.size(), why));
    }
  }

  private static void requireSome(List<MailItem> messages, List<String> warnings) {
    if (messages.isEmpty()) {
      throw new ToolException(
          ErrorCode.NOT_FOUND,
          ("No message matches, so there is no plan. " + String.join(" ", warnings)).strip());
    }
  }
}
