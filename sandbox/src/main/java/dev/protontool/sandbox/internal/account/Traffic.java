package dev.protontool.sandbox.internal.account;

import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A point in the history of what entered and left a mailbox. The mailbox holds only the present,
 * and each session the point up to which it has heard. Guarded by the account.
 */
public final class Traffic {
  /** The flags are those that the message had at the time. */
  public record Event(Entry entry, boolean entered, Set<String> flags) {}

  private @Nullable Event following;
  private @Nullable Traffic next;

  Traffic append(Event event) {
    following = event;
    next = new Traffic();
    return next;
  }

  /** Hands over all that happened after this point, and gives the present. */
  public Traffic replay(Consumer<Event> listener) {
    Traffic at = this;
    for (; at.following != null && at.next != null; at = at.next) {
      listener.accept(at.following);
    }
    return at;
  }
}
