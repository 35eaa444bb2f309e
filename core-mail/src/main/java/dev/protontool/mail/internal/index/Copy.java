package dev.protontool.mail.internal.index;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.calls.Call;
import dev.protontool.mail.internal.envelopes.Envelope;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.matching.Signature;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One message in one mailbox. Nothing here can change under one UID, so none of it goes stale;
 * flags, which can, are never kept.
 */
public final class Copy {
  final Shelf shelf;
  private final long uid;
  private final long arrival;
  private final long size;

  volatile @Nullable Envelope envelope;
  volatile @Nullable Signature signature;
  volatile @Nullable List<String> references;

  /** What the cache has charged for this copy; guarded by the cache. */
  int charged;

  Copy(Shelf shelf, long uid, long arrival, long size) {
    this.shelf = shelf;
    this.uid = uid;
    this.arrival = arrival;
    this.size = size;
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

  /** Names this copy in the call's result. */
  public MessageRef reportIn(Call call) {
    call.reports(mailbox().name(), uidValidity());
    return new MessageRef(mailbox().name(), uid, uidValidity());
  }
}
