package dev.protontool.mail.internal.mime;

import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.safety.Address;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a message's headers say of how it came to be sent.
 *
 * @param listId empty if it names no list
 * @param bulk it went to a list or to many
 * @param automatic a bounce, an absence note or another program's mail
 * @param deliveredTo the address or alias by which it reached the owner, or empty
 */
public record Origin(String listId, boolean bulk, boolean automatic, String deliveredTo) {
  private static final int LONGEST = 200;

  public static Origin of(Headers headers) {
    String list = HeaderText.decode(headers.wireValue("List-Id"));
    String id = list.substring(list.lastIndexOf('<') + 1).replace(">", "").strip();
    String precedence = lower(headers, "Precedence");
    String alias = lower(headers, "X-SimpleLogin-Envelope-To");
    String deliveredTo = alias.isEmpty() ? lower(headers, "X-Original-To") : alias;
    return new Origin(
        id.length() > LONGEST ? "" : id,
        !list.isEmpty()
            || precedence.matches("bulk|list|junk")
            // SimpleLogin offers to turn an alias off in every message that it passes on.
            || (hasAny(headers, "List-Unsubscribe") && !hasAny(headers, "X-SimpleLogin-Type")),
        !lower(headers, "Auto-Submitted").matches("(no\\b.*)?")
            || precedence.equals("auto_reply")
            || hasAny(headers, "X-Autoreply", "X-Autorespond", "X-Failed-Recipients")
            || lower(headers, "Return-Path").equals("<>")
            || lower(headers, "Content-Type").startsWith("multipart/report"),
        deliveredTo.length() > LONGEST ? "" : deliveredTo);
  }

  /** Roughly what it takes in memory. */
  public int bytes() {
    return 120 + listId.length() + deliveredTo.length();
  }

  /** Null for personal mail. Bulk mail that names no list goes by its sender's domain. */
  public @Nullable String listName(Envelope envelope) {
    if (!bulk || !listId.isEmpty()) {
      return bulk ? listId : null;
    }
    String sender =
        envelope.from().addresses().stream().map(Address::address).findFirst().orElse("");
    return sender.substring(sender.lastIndexOf('@') + 1);
  }

  private static boolean hasAny(Headers headers, String... names) {
    return Stream.of(names).anyMatch(name -> !headers.wireValue(name).isEmpty());
  }

  private static String lower(Headers headers, String name) {
    return headers.wireValue(name).toLowerCase(Locale.ROOT);
  }
}
