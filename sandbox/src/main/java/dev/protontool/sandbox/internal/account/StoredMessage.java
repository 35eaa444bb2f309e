package dev.protontool.sandbox.internal.account;

import dev.protontool.sandbox.internal.mime.MimePart;
import dev.protontool.sandbox.internal.mime.Octets;
import dev.protontool.sandbox.internal.mime.Summary;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.Random;
import java.util.Set;

/** One message, however many mailboxes show it. What changes is guarded by the account. */
public final class StoredMessage {
  /** To Proton a folder, a label, Starred and All Mail are all labels. */
  final Set<Mailbox> labels = new LinkedHashSet<>();

  /** Replaced and never changed, so that snapshots can share it. */
  Set<String> flags = Set.of();

  private final String id;
  private final Instant arrived;
  private final int size;
  private final Summary summary;
  private final SealedContent content;

  StoredMessage(long serial, Instant arrived, byte[] raw) {
    byte[] idBytes = new byte[64];
    new Random(serial).nextBytes(idBytes);
    this.id = Base64.getUrlEncoder().encodeToString(idBytes);
    this.arrived = arrived.truncatedTo(ChronoUnit.SECONDS);
    String octets = BridgeHeaders.addTo(raw, id, this.arrived);
    this.size = BridgeHeaders.gluonLine(id, 0).length() + octets.length();
    this.summary = Summary.of(MimePart.parse(octets));
    this.content = new SealedContent(Octets.bytes(octets));
  }

  public String id() {
    return id;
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

  /** Decrypts and unpacks the whole message, as it reads after the given sync. */
  public MimePart load(int sync) {
    return MimePart.parse(BridgeHeaders.gluonLine(id, sync) + Octets.of(content.open()));
  }
}
