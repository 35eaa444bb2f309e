package dev.protontool.mail.internal.compose;

import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.EnvelopeScanner;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.EnvelopeScan;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.store.dialect.Dialect;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.ToolException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Tells when Bridge will send or store a message without the headers that put it in a thread. */
public record ThreadingCheck(MailView view, Contents contents, Dialect dialect, CallBudget call) {
  /** Two deliveries of one message, as directly and through a list, lie this close. */
  private static final long NEAR_SECONDS = Duration.ofDays(1).toSeconds();

  List<String> warnings(OutgoingMail mail, boolean sends) {
    Threading threading = mail.mail().threading();
    if (!dialect.findsParentsItself() || threading.inReplyTo().isEmpty()) {
      return List.of();
    }
    if (!sends) {
      return List.of(
          "Bridge stores a draft outside its thread. send_draft puts it back; another mail program does not.");
    }
    String id = threading.inReplyTo().get(threading.inReplyTo().size() - 1);
    long holders = id.contains("internalid") ? 1 : holders(id, mail);
    return holders == 1
        ? List.of()
        : List.of(
            "Bridge will send this outside its thread, as the mailbox holds the mail that it answers %s."
                .formatted(holders == 0 ? "nowhere" : "more than once"));
  }

  /** One, where time does not allow finding out. */
  private long holders(String id, OutgoingMail mail) {
    Timeline all = view.everywhere();
    Optional<MailItem> parent =
        mail.parent()
            .flatMap(this::stillThere)
            .filter(known -> id.equals(known.envelope().messageId()));
    List<Copy> near =
        parent
            .map(known -> known.copy().arrival())
            .map(time -> all.between(time - NEAR_SECONDS, time + NEAR_SECONDS))
            .orElse(all.candidates());
    EnvelopeScan scan = EnvelopeScanner.scan(contents, call, all, near);
    long found =
        scan.messages().stream()
            .filter(
                message ->
                    id.equals(message.envelope().messageId()) && !view.isDraft(message.copy()))
            .count();
    return scan.stoppedAt() == null ? found : Math.max(1, found);
  }

  private Optional<MailItem> stillThere(OutgoingMail.Parent parent) {
    try {
      return Optional.of(view.one(parent.message()));
    } catch (ToolException movedSince) {
      return Optional.empty();
    }
  }
}
