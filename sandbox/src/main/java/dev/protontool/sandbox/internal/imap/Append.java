package dev.protontool.sandbox.internal.imap;

import dev.protontool.sandbox.internal.account.Account;
import dev.protontool.sandbox.internal.account.Entry;
import dev.protontool.sandbox.internal.account.Filing;
import dev.protontool.sandbox.internal.account.Flags;
import dev.protontool.sandbox.internal.account.Mailbox;
import dev.protontool.sandbox.internal.account.Names;
import dev.protontool.sandbox.internal.account.NotAllowed;
import dev.protontool.sandbox.internal.account.StoredMessage;
import dev.protontool.sandbox.internal.compose.Submission;
import dev.protontool.sandbox.internal.mime.Address;
import dev.protontool.sandbox.internal.mime.Header;
import dev.protontool.sandbox.internal.mime.MimePart;
import dev.protontool.sandbox.internal.mime.Octets;
import dev.protontool.sandbox.internal.mime.SentDate;
import dev.protontool.sandbox.internal.sending.RecentSends;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One APPEND. */
final class Append {
  private final Account account;
  private final RecentSends sends;
  private final String targetName;
  private final Set<String> flags = new HashSet<>();
  private final String octets;
  private final Instant now = Instant.now();

  Append(ImapServer server, Command command) {
    account = server.account;
    sends = server.sends;
    targetName = ModifiedUtf7.decode(command.space().string());
    if (!command.space().accept("() ") && command.nextIsOneOf("(")) {
      command.parenthesised(command::flag).forEach(flag -> flags.add(Flags.canonical(flag)));
      command.space();
    }
    flags.retainAll(Set.of(Flags.SEEN, Flags.FLAGGED, Flags.ANSWERED));
    if (command.nextIsOneOf("\"")) {
      // The date, which Bridge ignores.
      command.string();
      command.space();
    }
    if (!command.nextIsOneOf("{")) {
      throw command.expected("a literal");
    }
    octets = Octets.withCrLf(command.string());
    command.end();
  }

  /** Gives the tagged reply. Needs the account's lock. */
  String run() {
    Mailbox target = account.mailboxes().find(targetName).orElseThrow(Refusal::noTarget);
    try {
      Optional<Entry> entry = target.name().equals(Names.DRAFTS) ? draft(target) : put(target);
      String code =
          entry
              .map(one -> "[APPENDUID " + target.uidValidity() + " " + one.uid() + "] ")
              .orElse("");
      return "OK " + code + "APPEND";
    } catch (Submission.Unreadable unreadable) {
      throw recovered(unreadable.reason());
    }
  }

  private Optional<Entry> draft(Mailbox drafts) {
    Submission submission = new Submission(octets);
    if (sends.find(submission.fingerprint(submission.headerRecipients()), now).isPresent()) {
      throw recovered("append to drafts returned an existing remote ID");
    }
    if (!submission.canBeBuilt()) {
      throw recovered("failed to build message: cannot find end of mbox line");
    }
    String from = Names.ownAddress(submission.from()).orElse(Names.OWNER);
    StoredMessage draft = account.prepare(now, submission.asDraft(from, now).bytes()).get();
    account.add(draft, Names.DRAFTS, List.of(), Set.of(Flags.SEEN));
    return account.mirror().showNew(drafts, draft);
  }

  private Optional<Entry> put(Mailbox target) {
    Header header = MimePart.parse(octets).header();
    if (!Filing.takesMail(target)) {
      throw recovered(NotAllowed.REASON);
    }
    List<Address> from = Address.parseList(header.get("From"));
    if (from.isEmpty()
        || from.stream().anyMatch(one -> one.address().isEmpty())
        || (from.size() > 1 && header.get("Sender").isEmpty())
        || SentDate.dayOf(header).isEmpty()) {
      throw recovered("invalid rfc5322 message: Date and one sender are required");
    }
    Optional<StoredMessage> known = known(header);
    if (known.isPresent()) {
      return new Filing(account).copy(List.of(known.get()), target).stream().findFirst();
    }
    StoredMessage message =
        account.prepare(SentDate.instantOf(header).orElse(now), Octets.bytes(octets)).get();
    account.addImport(message, target.name(), flags, !header.get("Received").isEmpty());
    return account.mirror().showNew(target, message);
  }

  /** The message that Bridge takes this one for, whatever its content. */
  private Optional<StoredMessage> known(Header header) {
    String gluonId = header.get("X-Pm-Gluon-Id");
    Optional<StoredMessage> named =
        gluonId.isEmpty() ? Optional.empty() : account.findByGluonId(gluonId);
    if (named.isPresent()) {
      return named;
    }
    Submission submission = new Submission(octets);
    return sends
        .find(submission.fingerprint(submission.headerRecipients()), now)
        .map(id -> account.find(id).orElseThrow(() -> recovered("failed to fetch message")));
  }

  /** Bridge keeps the content of a failed APPEND, and Proton never hears of it. */
  private Refusal recovered(String reason) {
    StoredMessage kept = account.prepare(now, Octets.bytes(octets)).get();
    account.mirror().show(account.mailboxes().get(Names.RECOVERED), kept);
    return Refusal.no(reason);
  }
}
