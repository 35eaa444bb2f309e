package dev.protontool.mail.internal.changes.running;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.internal.mime.Addresses;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.mime.MailDates;
import dev.protontool.mail.internal.mime.MessageIds;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.safety.Address;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A message as it was before a move that may destroy it, and the form in which Bridge takes it
 * back.
 *
 * @param wire one byte to a char
 * @param flags in upper case
 */
record HeldMessage(Copy source, String wire, Set<String> flags) {
  private static final String NOBODY = "unknown@sender.invalid";

  boolean isStarred() {
    return flags.contains("\\FLAGGED");
  }

  boolean isDraft() {
    return source.mailbox().role() == Role.DRAFTS || flags.contains("\\DRAFT");
  }

  List<String> messageIds() {
    return MessageIds.in(headers().wireValue("Message-ID"));
  }

  /**
   * Bridge imports only mail with a date and one sender, and takes it for sent mail unless it has a
   * Received line.
   *
   * @param unlikeItself adds a Reply-To that changes nothing, since Bridge does not import what
   *     equals mail sent in the last half hour
   */
  byte[] toImport(Predicate<String> isOwners, boolean unlikeItself) {
    Headers headers = headers();
    int bodyStart = Math.max(0, wire.indexOf("\r\n\r\n"));
    // With the first, Bridge would take an APPEND for a copy of the message that is gone.
    String top =
        wire.substring(0, bodyStart).replaceAll("(?im)^X-Pm-(Gluon|Internal)-Id:.*\r?\n", "");
    String arrival =
        DateTimeFormatter.RFC_1123_DATE_TIME.format(
            Instant.ofEpochSecond(source.arrival()).atOffset(ZoneOffset.UTC));
    List<String> from =
        Addresses.parse(headers.wireValue("From")).stream().map(Address::address).toList();
    boolean hasSender =
        !from.isEmpty() && from.stream().allMatch(one -> one.matches("[!-~]+@[!-~]+"));
    String sender = hasSender ? from.get(0) : NOBODY;
    if (!hasSender) {
      top = replaced(top, "From", NOBODY);
    } else if (from.size() > 1 && headers.wireValue("Sender").isEmpty()) {
      top = replaced(top, "Sender", sender);
    }
    if (MailDates.parse(headers.wireValue("Date")) == null) {
      top = replaced(top, "Date", arrival);
    }
    Role role = source.mailbox().role();
    if (role == Role.SENT) {
      top = setAside(top, "Received");
    } else if (headers.wireValues("Received").isEmpty()
        && (role == Role.INBOX || !isOwners.test(sender))) {
      top = replaced(top, "Received", "by localhost; " + arrival);
    }
    if (unlikeItself) {
      String replyTo = headers.wireValue("Reply-To");
      top = replaced(top, "Reply-To", replyTo.isEmpty() ? sender : replyTo + ", " + sender);
    }
    return (top + wire.substring(bodyStart)).getBytes(ISO_8859_1);
  }

  private Headers headers() {
    return Headers.parse(wire.getBytes(ISO_8859_1));
  }

  private static String replaced(String top, String name, String value) {
    return name + ": " + value + "\r\n" + setAside(top, name);
  }

  private static String setAside(String top, String name) {
    return top.replaceAll("(?imd)^" + name + "[ \t]*:", "X-Original-" + name + ":");
  }
}
