package dev.protontool.mail.internal.store;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each message of a stretch of a timeline once, with its envelope. Calls may share it. */
public final class EnvelopeScan {
  private final List<MailItem> messages;
  private final @Nullable Copy stoppedAt;
  private @Nullable Set<String> messageIds;

  EnvelopeScan(List<MailItem> messages, @Nullable Copy stoppedAt) {
    this.messages = List.copyOf(messages);
    this.stoppedAt = stoppedAt;
  }

  public static EnvelopeScan of(
      Contents contents, CallBudget call, Timeline timeline, List<Copy> candidates) {
    return EnvelopeScanner.scan(contents, call, timeline, candidates);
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

  public synchronized Set<String> messageIds() {
    if (messageIds == null) {
      messageIds =
          messages.stream()
              .flatMap(message -> Stream.ofNullable(message.envelope().messageId()))
              .collect(Collectors.toSet());
    }
    return messageIds;
  }
}
