package dev.protontool.sandbox.internal.account;

import dev.protontool.sandbox.internal.mime.Address;
import dev.protontool.sandbox.internal.mime.MimePart;
import dev.protontool.sandbox.internal.mime.Octets;
import dev.protontool.sandbox.internal.mime.Summary;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** One message, however many mailboxes show it. What changes is guarded by the account. */
public final class StoredMessage {
  /** Decides where Proton files a message when it is asked for INBOX, Sent or Drafts. */
  enum Kind {
    RECEIVED,
    SENT,
    TO_SELF,
    DRAFT;

    List<String> homes() {
      return switch (this) {
        case RECEIVED -> List.of(Names.INBOX);
        case SENT -> List.of(Names.SENT);
        case TO_SELF -> List.of(Names.INBOX, Names.SENT);
        case DRAFT -> List.of(Names.DRAFTS);
      };
    }
  }

  /** To Proton a folder, a label, Starred and All Mail are all labels. */
  final Set<Mailbox> labels = new LinkedHashSet<>();

  /** The flags as Proton has them, but for the star, which to Proton is a label. */
  final Set<String> marks = new HashSet<>(2);

  /** The flags as Bridge has them. Replaced and never changed, so that snapshots can share it. */
  Set<String> flags = Set.of();

  Kind kind;

  private final String id;
  private final String messageId;
  private final Instant arrived;
  private final int size;
  private final Summary summary;
  private final SealedContent content;

  /** Costly, and needs no lock. */
  StoredMessage(long serial, Instant arrived, byte[] raw) {
    byte[] idBytes = new byte[64];
    new Random(serial).nextBytes(idBytes);
    this.id = Base64.getUrlEncoder().encodeToString(idBytes);
    this.arrived = arrived.truncatedTo(ChronoUnit.SECONDS);
    String octets = BridgeHeaders.addTo(raw, id, this.arrived);
    this.size = BridgeHeaders.gluonLine(id, 0).length() + octets.length();
    MimePart parsed = MimePart.parse(octets);
    this.messageId = parsed.header().get("Message-Id");
    boolean fromOwner =
        Address.parseList(parsed.header().get("From")).stream()
            .anyMatch(from -> Names.ownAddress(from.address()).isPresent());
    this.kind = fromOwner ? Kind.SENT : Kind.RECEIVED;
    this.summary = Summary.of(parsed);
    this.content = new SealedContent(Octets.bytes(octets));
  }

  public String id() {
    return id;
  }

  public String messageId() {
    return messageId;
  }

  public boolean isDraft() {
    return kind == Kind.DRAFT;
  }

  public Instant arrived() {
    return arrived;
  }

  public int size() {
    return size;
  }

  public Summary summary() {
    return summary;
  }

  boolean isStarred() {
    return labels.stream().anyMatch(label -> label.name.equals(Names.STARRED));
  }

  /** The flags as Proton has them. */
  Set<String> trueFlags() {
    Set<String> all = new HashSet<>(marks);
    if (isStarred()) {
      all.add(Flags.FLAGGED);
    }
    return Set.copyOf(all);
  }

  /** Decrypts and unpacks the whole message, as it reads after the given sync. */
  public MimePart load(int sync) {
    return MimePart.parse(BridgeHeaders.gluonLine(id, sync) + Octets.of(content.open()));
  }
}
