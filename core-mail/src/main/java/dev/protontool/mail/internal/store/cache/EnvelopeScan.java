package dev.protontool.mail.internal.store.cache;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Each message of a stretch of a timeline once, with its envelope. Calls may share it. */
public final class EnvelopeScan {
  private final List<MailItem> messages;
  private final @Nullable Copy stoppedAt;

  /** For each message the hash of its ID, and in the low half its position. Ascending. */
  private long @Nullable [] byId;

  public EnvelopeScan(List<MailItem> messages, @Nullable Copy stoppedAt) {
    this.messages = List.copyOf(messages);
    this.stoppedAt = stoppedAt;
  }

  public EnvelopeScan without(Predicate<Copy> unwanted) {
    List<MailItem> rest =
        messages.stream().filter(message -> !unwanted.test(message.copy())).toList();
    return rest.size() == messages.size() ? this : new EnvelopeScan(rest, stoppedAt);
  }

  /** Newest first. */
  public List<MailItem> messages() {
    return messages;
  }

  /** The last copy looked at if time ran out, else null. */
  public @Nullable Copy stoppedAt() {
    return stoppedAt;
  }

  public synchronized boolean hasMessageId(String id) {
    if (byId == null) {
      byId =
          IntStream.range(0, messages.size())
              .mapToLong(at -> (long) Objects.hashCode(idAt(at)) << 32 | at)
              .sorted()
              .toArray();
    }
    int found = Arrays.binarySearch(byId, (long) id.hashCode() << 32);
    for (int at = found < 0 ? -found - 1 : found;
        at < byId.length && byId[at] >> 32 == id.hashCode();
        at++) {
      if (id.equals(idAt((int) byId[at]))) {
        return true;
      }
    }
    return false;
  }

  private @Nullable String idAt(int position) {
    return messages.get(position).envelope().messageId();
  }
}
