package dev.protontool.mail.internal.store.cache;

import dev.protontool.mail.internal.mime.Origin;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Mailbox;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One message in one mailbox. Nothing here can change under one UID, so none of it goes stale;
 * flags, which can, are never kept.
 */
public final class Copy {
  final MailboxCache shelf;
  private final long uid;
  private final long arrival;
  private final long size;

  volatile @Nullable Envelope envelope;
  volatile @Nullable Signature signature;
  volatile @Nullable List<String> references;
  volatile @Nullable String identity;
  volatile @Nullable Origin origin;
  volatile @Nullable Signature documentSignature;
  volatile @Nullable Signature readPartSignature;
  private volatile boolean filesInBody;

  /** What the cache has charged for this copy; guarded by the cache. */
  int charged;

  public Copy(MailboxCache shelf, long uid, long arrival, long size) {
    this.shelf = shelf;
    this.uid = uid;
    this.arrival = arrival;
    this.size = size;
  }

  /** Takes what a file knew of a copy that is not in the cache yet. */
  public void restore(
      @Nullable Signature signature,
      @Nullable Signature documentSignature,
      @Nullable Origin origin,
      @Nullable Envelope envelope) {
    this.signature = signature;
    this.documentSignature = documentSignature;
    this.origin = origin;
    this.envelope = envelope;
  }

  public MailboxCache shelf() {
    return shelf;
  }

  public Mailbox mailbox() {
    return shelf.mailbox;
  }

  public long uidValidity() {
    return shelf.uidValidity;
  }

  public long uid() {
    return uid;
  }

  /** Seconds since 1970. */
  public long arrival() {
    return arrival;
  }

  public long size() {
    return size;
  }

  /** Null unless the cache holds it. */
  public @Nullable Envelope cachedEnvelope() {
    return envelope;
  }

  public @Nullable Signature signature() {
    return signature;
  }

  /** Of all its documents. */
  public @Nullable Signature documentSignature() {
    return documentSignature;
  }

  /** Of as much of its documents as can be read, where that is not all. */
  public @Nullable Signature readPartSignature() {
    return readPartSignature;
  }

  public @Nullable List<String> references() {
    return references;
  }

  public @Nullable String identity() {
    return identity;
  }

  public @Nullable Origin origin() {
    return origin;
  }

  /** Whether its text, when it was read, had uuencoded files, which no structure shows. */
  public boolean hasFilesInBody() {
    return filesInBody;
  }

  public void noteFilesInBody() {
    filesInBody = true;
  }
}
