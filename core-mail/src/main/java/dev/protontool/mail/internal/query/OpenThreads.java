package dev.protontool.mail.internal.query;

import dev.protontool.mail.internal.mime.Origin;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.store.EnvelopeScan;
import dev.protontool.mail.internal.store.MailItem;
import dev.protontool.mail.internal.store.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Owner;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who owes an answer. Neither a draft nor an automatic reply is one. */
final class OpenThreads {
  /** With more than this after it, a message has had a real answer. */
  private static final int MOST_AUTOMATIC_REPLIES = 3;

  private static final Pattern ROBOT =
      Pattern.compile(
          "(?i)(?:^|[-_.+])(?:no[-_.]?reply|do[-_.]?not[-_.]?reply|mailer-daemon|postmaster|bounces?|notifications?)(?:[-_.+][^@]*+)?@");

  private final MailView view;
  private final Contents contents;
  private final CallBudget call;
  private final Owner owner;
  private @Nullable ThreadEnds ends;

  OpenThreads(MailView view, Contents contents, CallBudget call, Owner owner) {
    this.view = view;
    this.contents = contents;
    this.call = call;
    this.owner = owner;
  }

  /** For each message whose headers could be read, whether it awaits the owner, or else others. */
  Map<Copy, Boolean> awaiting(boolean theOwner, List<MailItem> messages) {
    Map<Copy, Boolean> answers = new HashMap<>();
    Map<MailItem, List<MailItem>> open = new LinkedHashMap<>();
    for (MailItem message : messages) {
      List<MailItem> later =
          ends()
              .atHome(message)
              .filter(home -> theOwner ? asksTheOwner(home) : asksOthers(home))
              .map(home -> ends().after(home).limit(MOST_AUTOMATIC_REPLIES + 1).toList())
              .orElse(null);
      if (later != null
          && later.size() <= MOST_AUTOMATIC_REPLIES
          && later.stream().noneMatch(owner::wrote)) {
        open.put(message, later);
      } else {
        answers.put(message.copy(), false);
      }
    }
    Map<Copy, Origin> origins =
        contents.origins(
            Stream.concat(
                    open.values().stream().flatMap(List::stream),
                    theOwner ? open.keySet().stream() : Stream.empty())
                .distinct()
                .toList());
    open.forEach(
        (message, later) -> {
          boolean unanswered =
              later.stream()
                  .map(reply -> origins.get(reply.copy()))
                  .allMatch(origin -> origin != null && origin.automatic());
          Origin origin = origins.get(message.copy());
          if (!theOwner || !unanswered) {
            answers.put(message.copy(), unanswered);
          } else if (origin != null) {
            answers.put(
                message.copy(),
                !origin.bulk()
                    && !origin.automatic()
                    && message.envelope().to().addresses().stream()
                        .anyMatch(
                            to ->
                                owner.has(to)
                                    || to.address().equalsIgnoreCase(origin.deliveredTo())));
          }
        });
    return answers;
  }

  /** The flag covers an answer whose Sent copy is not there yet, or no longer. */
  private boolean asksTheOwner(MailItem message) {
    List<Address> from = message.envelope().from().addresses();
    return !from.isEmpty()
        && from.stream()
            .noneMatch(sender -> owner.has(sender) || ROBOT.matcher(sender.address()).find())
        && !view.flagTest("ANSWERED").test(message.copy());
  }

  private boolean asksOthers(MailItem message) {
    return owner.wrote(message)
        && !message.envelope().isUnsubscribeRequest()
        && !message.envelope().recipients().allMatch(owner::has);
  }

  private ThreadEnds ends() {
    if (ends == null) {
      Timeline everywhere = view.everywhere();
      EnvelopeScan scan = EnvelopeScan.of(contents, call, everywhere, everywhere.candidates());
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
