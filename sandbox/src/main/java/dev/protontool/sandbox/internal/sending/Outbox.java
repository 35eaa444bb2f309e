package dev.protontool.sandbox.internal.sending;

import dev.protontool.sandbox.internal.account.Account;
import dev.protontool.sandbox.internal.account.Flags;
import dev.protontool.sandbox.internal.account.Names;
import dev.protontool.sandbox.internal.account.StoredMessage;
import dev.protontool.sandbox.internal.compose.Letter;
import dev.protontool.sandbox.internal.compose.Submission;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/** Checks and sends what SMTP has taken in. Nothing leaves the process. */
public final class Outbox {
  /** What the client said before the message. */
  public record Envelope(boolean authenticated, String sender, List<String> recipients) {}

  /** A message that went out, as it was submitted. */
  public record Sent(String sender, List<String> recipients, String octets) {}

  private static final Pattern ADDRESS = Pattern.compile("[^@\\s<>,;]+@[^@\\s<>,;]+");
  private static final int MAX_RECIPIENTS = 100;
  private static final long MAX_ATTACHED_BYTES = 25L << 20;

  private final Account account;
  private final RecentSends recent;
  private final Throttle throttle = new Throttle();
  private final List<Sent> sent = new ArrayList<>();

  public Outbox(Account account, RecentSends recent) {
    this.account = account;
    this.recent = recent;
  }

  public List<Sent> sent() {
    return account.read(() -> List.copyOf(sent));
  }

  /** Returns for a repeat too, which is not sent. Throws {@link NotSent} for a refusal. */
  public void submit(Envelope envelope, String octets) {
    account.change(
        () -> {
          Instant now = Instant.now();
          if (throttle.blocks(now)) {
            throw new NotSent("too many failed requests, please try again later");
          }
          try {
            send(envelope, octets, now);
          } catch (NotSent refused) {
            throttle.failed(now);
            throw refused;
          }
        });
  }

  private void send(Envelope envelope, String octets, Instant now) {
    if (!envelope.authenticated()) {
      throw new NotSent("no such user");
    }
    if (Names.ownAddress(envelope.sender()).isEmpty()) {
      throw new NotSent("invalid return path");
    }
    Submission submission = parse(octets);
    String from = submission.from().isEmpty() ? envelope.sender() : submission.from();
    String sender =
        Names.ownAddressWithTag(from).orElseThrow(() -> new NotSent("invalid return path"));
    Recipients recipients = Recipients.of(submission, envelope.recipients());
    List<String> addresses = recipients.addresses();
    if (!addresses.stream().allMatch(ADDRESS.asMatchPredicate())) {
      throw new NotSent("invalid recipient");
    }
    UUID fingerprint = submission.fingerprint(envelope.recipients());
    if (recent.find(fingerprint, now).isPresent()) {
      return;
    }
    Letter letter =
        submission.rebuild(messageId(submission), sender, recipients.to(), recipients.bcc(), now);
    if (addresses.size() > MAX_RECIPIENTS || submission.attachedBytes() > MAX_ATTACHED_BYTES) {
      // Bridge sends by way of a draft, which stays when Proton refuses.
      keep(letter, Names.DRAFTS, List.of());
      throw new NotSent(
          "failed to send message: too many recipients or too large (Code=2001, Status=422)");
    }
    Lineage lineage = new Lineage(account, submission.header());
    letter.after(lineage.references());
    boolean toSelf = addresses.stream().anyMatch(one -> Names.ownAddress(one).isPresent());
    StoredMessage copy = keep(letter, toSelf ? Names.INBOX : Names.SENT, List.of(Names.SENT));
    account.setFlag(copy, Flags.SEEN, !toSelf);
    if (!submission.canBeBuilt()) {
      account.destroy(copy);
    }
    lineage.afterSending();
    recent.add(fingerprint, copy.id(), now);
    sent.add(new Sent(sender, addresses, octets));
  }

  private StoredMessage keep(Letter letter, String folder, List<String> labels) {
    StoredMessage message = account.prepare(letter.date(), letter.bytes()).get();
    account.add(message, folder, labels, Set.of(Flags.SEEN));
    return message;
  }

  private static Submission parse(String octets) {
    try {
      return new Submission(octets);
    } catch (Submission.Unreadable unreadable) {
      throw new NotSent(unreadable.reason());
    }
  }

  private static String messageId(Submission submission) {
    String given = submission.header().get("Message-Id");
    return given.isEmpty() ? "<" + UUID.randomUUID() + "@proton.example>" : given;
  }
}
