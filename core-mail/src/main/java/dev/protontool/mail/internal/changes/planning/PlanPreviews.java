package dev.protontool.mail.internal.changes.planning;

import dev.protontool.mail.Failure;
import dev.protontool.mail.Plan;
import dev.protontool.mail.Preview;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.journal.Journal;
import dev.protontool.mail.internal.reading.OverviewReader;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.outgoing.Acquaintances;
import dev.protontool.safety.shared.saved.SavedFiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shows a plan to the assistant or to a person, from the mailbox as it is at that moment. */
public record PlanPreviews(
    MailView view,
    Rows rows,
    Contents contents,
    Acquaintances people,
    SavedFiles disk,
    Journal journal) {
  /** How many messages a preview, or a line of the audit log, names. */
  public static final int MOST_NAMED = 50;

  private static final int BYTES_OF_ROWS = 5000;
  private static final int BYTES_OF_FAILURES = 1200;
  private static final int BYTES_OF_PATHS = 5500;
  private static final int MOST_SENDERS = 5;
  private static final int MOST_IN_THE_SAMPLE = 5;
  private static final int BYTES_OF_SAMPLE = 3000;
  private static final int LONGEST_ADDRESS = 100;

  public Plan summary(String planId, ChangePlan plan, boolean needsApproval) {
    PlanMail mail = mailOf(plan);
    if (mail.messages().isEmpty()) {
      throw new ToolException(ErrorCode.NOT_FOUND, "The messages have just gone. Search again.");
    }
    List<Plan.Sender> senders = new ArrayList<>();
    for (PlanMail.Sender sender :
        mail.senders().stream()
            .sorted(Comparator.comparingInt(sender -> -sender.mail().size()))
            .limit(MOST_SENDERS)
            .toList()) {
      MailItem newest = sender.mail().get(0);
      view.implies(
          new OverviewReader.From(view.ref(newest), sender.from(), view.isDraft(newest.copy())));
      senders.add(new Plan.Sender(addressOf(sender), sender.mail().size()));
    }
    List<MailItem> all = mail.messages();
    return new Plan(
        planId,
        plan.action(),
        plan.size(),
        view.localTime(all.get(all.size() - 1).copy().arrival()).toLocalDate(),
        view.localTime(all.get(0).copy().arrival()).toLocalDate(),
        senders,
        sample(all),
        mail.starred(),
        mail.fromPeopleWrittenTo(),
        Stream.of(plan.warnings(), plan.doubts(), mail.doubts()).flatMap(List::stream).toList(),
        needsApproval);
  }

  public Preview preview(ChangePlan plan) {
    List<String> warnings = new ArrayList<>(plan.warnings());
    List<Row> listed;
    if (plan.isBulk()) {
      PlanMail mail = mailOf(plan);
      listed = sample(mail.messages());
      warnings.addAll(plan.doubts());
      warnings.addAll(mail.doubts());
    } else {
      listed =
          Fitting.within(
              BYTES_OF_ROWS, rows.of(plan.messages().limit(MOST_NAMED).toList()), Json::of);
    }
    List<Failure> failed = Fitting.within(BYTES_OF_FAILURES, plan.leftOut(), Json::of);
    if (failed.size() < plan.leftOut().size()) {
      warnings.add(
          "%s more messages are left out.".formatted(plan.leftOut().size() - failed.size()));
    }
    return new Preview(
        plan.action(),
        listed,
        (int) plan.messages().count() - listed.size(),
        failed,
        null,
        List.of(),
        paths(plan),
        warnings,
        plan.undoes() == null ? List.of() : journal.list(Journal.FEW));
  }

  public Proposal question(ChangePlan plan, int discarded) {
    return PlanQuestion.of(plan, discarded, mailOf(plan), view);
  }

  /** Where the first files of named messages would go. A query's may be of mail hidden since. */
  public List<String> paths(ChangePlan plan) {
    return Fitting.within(
        BYTES_OF_PATHS,
        plan.savings()
            .limit(plan.isBulk() ? 0 : MOST_NAMED)
            .flatMap(step -> disk.plan(step.subfolder(), step.names()).stream())
            .toList(),
        path -> path);
  }

  static String addressOf(PlanMail.Sender sender) {
    String address = sender.from().address();
    return address.length() > LONGEST_ADDRESS ? "(an overlong address)" : address;
  }

  private PlanMail mailOf(ChangePlan plan) {
    return PlanMail.of(plan, view, contents, people);
  }

  private List<Row> sample(List<MailItem> messages) {
    int count = Math.min(MOST_IN_THE_SAMPLE, messages.size());
    List<MailItem> spread =
        IntStream.range(0, count)
            .mapToObj(n -> messages.get(n * (messages.size() - 1) / Math.max(1, count - 1)))
            .toList();
    return Fitting.within(BYTES_OF_SAMPLE, rows.listed(spread), Json::of);
  }
}
