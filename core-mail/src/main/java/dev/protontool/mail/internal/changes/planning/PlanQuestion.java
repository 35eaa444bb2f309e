package dev.protontool.mail.internal.changes.planning;

import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.Proposal;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Words a plan for the person who must approve it. What was swept up by mistake, or on purpose,
 * comes from a person or from a rare sender, so those are shown and the bulk is counted.
 */
final class PlanQuestion {
  private static final int MOST_PEOPLE_FIRST = 8;
  private static final int MOST_SENDERS = 16;
  private static final int MOST_SHARES_IN_SIGHT = 8;
  private static final int BYTES_OF_SUBJECT = 60;

  private PlanQuestion() {}

  static Proposal of(ChangePlan plan, int discarded, PlanMail mail, MailView view) {
    long count = plan.messages().count();
    Proposal question =
        Proposal.of(
            discarded > 0
                ? "Put %s of your messages into Trash or Spam?".formatted(discarded)
                : count > 0
                    ? "Do this with %s of your messages?".formatted(count)
                    : "Change your folders and labels?");
    question = withShares(question, plan);
    for (String doubt : mail.doubts()) {
      question = question.doubt(doubt.replace("the owner has", "you have"));
    }
    for (String doubt : plan.doubts()) {
      question = question.doubt(doubt);
    }
    question = withSenders(question, mail, count);
    if (!mail.messages().isEmpty()) {
      List<MailItem> all = mail.messages();
      question =
          question.folded(
              "Arrived",
              view.localTime(all.get(all.size() - 1).copy().arrival()).toLocalDate()
                  + " to "
                  + view.localTime(all.get(0).copy().arrival()).toLocalDate());
    }
    for (String warning : plan.warnings()) {
      question = count == 0 ? question.fact("Note", warning) : question.folded("Note", warning);
    }
    return question;
  }

  private static Proposal withShares(Proposal start, ChangePlan plan) {
    List<ChangePlan.Share> shares =
        plan.shares().stream().filter(share -> share.messages() > 0).toList();
    if (shares.size() < 2) {
      return start
          .who("Change", plan.action())
          .who("Query", shares.isEmpty() ? "" : shares.get(0).query());
    }
    Proposal question = start;
    for (ChangePlan.Share share : shares) {
      String label = share.messages() + (share.messages() == 1 ? " message" : " messages");
      String what = share.action() + (share.query().isEmpty() ? "" : ", found by " + share.query());
      question =
          shares.size() > MOST_SHARES_IN_SIGHT
              ? question.fact(label, what)
              : question.who(label, what);
    }
    return question.fact(
        "New folders",
        plan.steps().stream()
            .flatMap(step -> step.mailboxes().stream())
            .collect(Collectors.joining(", ")));
  }

  private static Proposal withSenders(Proposal start, PlanMail mail, long count) {
    List<PlanMail.Sender> senders = mail.senders();
    List<PlanMail.Sender> rarestFirst =
        senders.stream().sorted(Comparator.comparingInt(sender -> sender.mail().size())).toList();
    List<PlanMail.Sender> people =
        rarestFirst.stream().filter(PlanMail.Sender::writtenTo).limit(MOST_PEOPLE_FIRST).toList();
    List<PlanMail.Sender> shown =
        Stream.concat(people.stream(), rarestFirst.stream().filter(one -> !people.contains(one)))
            .limit(MOST_SENDERS)
            .toList();
    Proposal question = start;
    long rest = count;
    for (PlanMail.Sender sender : shown) {
      // A few messages are shown one by one.
      List<List<MailItem>> groups =
          count > MOST_SENDERS
              ? List.of(sender.mail())
              : sender.mail().stream().map(List::of).toList();
      for (List<MailItem> group : groups) {
        String subject = Fitting.start(BYTES_OF_SUBJECT, group.get(0).envelope().subject());
        question =
            question.fact(
                group.size() + " from",
                PlanPreviews.addressOf(sender) + (subject.isBlank() ? "" : " (" + subject + ")"));
      }
      rest -= sender.mail().size();
    }
    int others = senders.size() - shown.size();
    return rest == 0
        ? question
        : question.fact(
            rest + " more",
            others == 0 ? "with no sender, or gone" : "from " + others + " other senders");
  }
}
