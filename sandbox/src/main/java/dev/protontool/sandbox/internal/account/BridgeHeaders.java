package dev.protontool.sandbox.internal.account;

import dev.protontool.sandbox.internal.mime.Header;
import dev.protontool.sandbox.internal.mime.MimePart;
import dev.protontool.sandbox.internal.mime.Octets;
import dev.protontool.sandbox.internal.mime.SentDate;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;

/** Puts Bridge's own headers on top of a message, in place of any that the sender wrote. */
public final class BridgeHeaders {
  public static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("EEE, dd MMM uuuu HH:mm:ss Z", Locale.US)
          .withZone(ZoneOffset.UTC);

  private final StringBuilder added = new StringBuilder();
  private final Set<String> replaced = new HashSet<>(Set.of("x-pm-gluon-id", "x-pm-external-id"));

  private BridgeHeaders() {}

  /** The first line of a message. It is not stored, as every resync changes it. */
  static String gluonLine(String id, int sync) {
    return "X-Pm-Gluon-Id: " + gluonId(id, sync) + "\r\n";
  }

  static String gluonId(String id, int sync) {
    return UUID.nameUUIDFromBytes(Octets.bytes(sync + id)).toString();
  }

  static String addTo(byte[] raw, String id, Instant arrived) {
    MimePart message = MimePart.parse(Octets.withCrLf(Octets.of(raw)));
    Header header = message.header();
    String ownReference = "<" + id + "@protonmail.internalid>";
    BridgeHeaders top = new BridgeHeaders();
    top.set("References", (header.get("References") + " " + ownReference).trim());
    top.set("X-Pm-Date", DATE.format(arrived));
    if (header.get("Message-Id").isEmpty()) {
      top.set("Message-Id", ownReference);
    } else {
      top.set("X-Pm-External-Id", header.get("Message-Id"));
    }
    top.set("X-Pm-Internal-Id", id);
    if (SentDate.dayOf(header).isEmpty()) {
      top.set("Date", DATE.format(arrived));
      if (!header.get("Date").isEmpty()) {
        top.set("X-Original-Date", header.get("Date"));
      }
    }
    String kept = header.linesOf(name -> !top.replaced.contains(name));
    String lineEnd = kept.isEmpty() || kept.endsWith("\n") ? "" : "\r\n";
    return top.added + kept + lineEnd + "\r\n" + message.body();
  }

  private void set(String name, String value) {
    added.append(name).append(": ").append(value).append("\r\n");
    replaced.add(name.toLowerCase(Locale.ROOT));
  }
}
