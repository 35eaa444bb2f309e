package dev.protontool.mail.internal.store.envelope;

import dev.protontool.mail.internal.imap.Fetched;
import dev.protontool.mail.internal.imap.Token;
import dev.protontool.mail.internal.mime.Addresses;
import dev.protontool.mail.internal.mime.MessageIds;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.People;
import dev.protontool.safety.Address;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decodes ENVELOPE and BODYSTRUCTURE replies, sharing the address headers that repeat. */
public final class EnvelopeReader {
  public static final String ITEMS = "ENVELOPE BODYSTRUCTURE";

  /** What Dovecot and its ancestors put in place of the half of an address that is missing. */
  private static final Set<String> PLACEHOLDERS =
      Set.of(
          "",
          "MISSING_MAILBOX",
          "MISSING_DOMAIN",
          "SYNTAX_ERROR",
          "INVALID_ADDRESS",
          ".SYNTAX-ERROR.",
          ".MISSING-HOST-NAME.");

  /** Each address header as the server sent it, to its decoded form. */
  private final Map<String, People> known = new HashMap<>();

  private final Structure structures = new Structure();

  public Envelope read(Fetched reply) {
    Token fields = reply.items().get("ENVELOPE");
    String structure = Structure.essence(reply.items().get("BODYSTRUCTURE"));
    List<String> ids = MessageIds.in(fields.at(9).text());
    return new Envelope(
        fields.at(0).text(),
        fields.at(1).text(),
        parties(fields, structure),
        ids.isEmpty() ? null : ids.get(0),
        MessageIds.in(fields.at(8).text()),
        structure,
        structures);
  }

  private Envelope.Parties parties(Token fields, String structure) {
    Token from = fields.at(2);
    Token replyTo = fields.at(4);
    return new Envelope.Parties(
        people(from, structure),
        // A server repeats From where there is no Reply-To.
        replyTo.source().equals(from.source()) ? People.NOBODY : people(replyTo, structure),
        people(fields.at(5), structure),
        people(fields.at(6), structure),
        people(fields.at(7), structure));
  }

  private People people(Token header, String structure) {
    if (!header.hasItems()) {
      return People.NOBODY;
    }
    String source = header.source();
    People people = known.get(source);
    if (people == null) {
      String charset = structures.charsetFor(source, () -> structure);
      people = decoded(header, charset);
      if (charset == null) {
        known.put(source, people);
      }
    }
    return people;
  }

  private static People decoded(Token header, @Nullable String bodyCharset) {
    List<Address> addresses = new ArrayList<>();
    for (Token entry : header.items()) {
      String name = entry.at(0).text();
      String mailbox = PLACEHOLDERS.contains(entry.at(2).text()) ? "" : entry.at(2).text();
      String host = PLACEHOLDERS.contains(entry.at(3).text()) ? "" : "@" + entry.at(3).text();
      boolean opensOrClosesGroup = entry.at(3).isNil() && entry.at(0).isNil();
      if (!opensOrClosesGroup && !(name + mailbox + host).isEmpty()) {
        addresses.add(Addresses.of(name, mailbox + host, bodyCharset));
      }
    }
    return People.of(addresses);
  }
}
