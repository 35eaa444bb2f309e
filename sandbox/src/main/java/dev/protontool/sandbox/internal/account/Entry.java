package dev.protontool.sandbox.internal.account;

import java.util.HashSet;
import java.util.Set;

/** A message's place in one mailbox. What changes is guarded by the account. */
public final class Entry {
  private final long uid;
  private final StoredMessage message;
  boolean deleted;
  boolean recent = true;

  Entry(long uid, StoredMessage message) {
    this.uid = uid;
    this.message = message;
  }

  public long uid() {
    return uid;
  }

  public StoredMessage message() {
    return message;
  }

  public boolean recent() {
    return recent;
  }

  public void clearRecent() {
    recent = false;
  }

  /** The message's flags, with this mailbox's own \Deleted. */
  public Set<String> flags() {
    if (!deleted) {
      return message.flags;
    }
    Set<String> flags = new HashSet<>(message.flags);
    flags.add(Flags.DELETED);
    return flags;
  }
}
