package dev.protontool.mail.internal.envelopes;

import dev.protontool.mail.internal.imap.Fetched;
import dev.protontool.mail.internal.imap.Token;
import dev.protontool.mail.internal.matching.Folding;
import dev.protontool.mail.internal.mime.Addresses;
import dev.protontool.mail.internal.mime.HeaderText;
import dev.protontool.mail.internal.mime.Layout;
import dev.protontool.mail.internal.mime.MessageIds;
import dev.protontool.safety.Address;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Decodes ENVELOPE and BODYSTRUCTURE replies, sharing the address headers that repeat. */
public final class EnvelopeReader {
  public static final String ITEMS = "ENVELOPE BODYSTRUCTURE";

  private static final int LONGEST_SUBJECT = 2000;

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

  /** Name, mailbox and host of each entry, undecoded, to their decoded form. */
  private final Map<List<String>, People> known = new HashMap<>();

  private final Structure structure = new Structure();

  public Envelope read(Fetched reply) {
    Token fields = reply.items().get("ENVELOPE");
    String subject = shortened(HeaderText.decode(fields.at(1).text()));
    String folded = Folding.of(subject);
    Layout layout = Layout.of(structure.of(reply.items().get("BODYSTRUCTURE")));
    People from = people(fields.at(2));
    // A server repeats From where there is no Reply-To.
    People replyTo = people(fields.at(4));
    List<String> ids = MessageIds.in(fields.at(9).text());
    return new Envelope(
        fields.at(0).text(),
        subject,
        folded,
        Subjects.topic(folded),
        from,
        replyTo.equals(from) ? People.NOBODY : replyTo,
        people(fields.at(5)),
        people(fields.at(6)),
        people(fields.at(7)),
        ids.isEmpty() ? null : ids.get(0),
        List.copyOf(MessageIds.in(fields.at(8).text())),
        layout,
        layout.files().isEmpty()
            ? ""
            : layout.documentNames().stream().map(Folding::of).collect(Collectors.joining("\n")));
  }

  private People people(Token header) {
    if (header.items().isEmpty()) {
      return People.NOBODY;
    }
    List<String> raw = new ArrayList<>();
    for (Token entry : header.items()) {
      // An entry with no host only opens or closes a group.
      if (!entry.at(3).isNil() || !entry.at(0).isNil()) {
        raw.addAll(List.of(entry.at(0).text(), entry.at(2).text(), entry.at(3).text()));
      }
    }
    return known.computeIfAbsent(raw, EnvelopeReader::decoded);
  }

  private static People decoded(List<String> raw) {
    List<Address> addresses = new ArrayList<>();
    for (int i = 0; i < raw.size(); i += 3) {
      String mailbox = PLACEHOLDERS.contains(raw.get(i + 1)) ? "" : raw.get(i + 1);
      String host = PLACEHOLDERS.contains(raw.get(i + 2)) ? "" : "@" + raw.get(i + 2);
      if (!(raw.get(i) + mailbox + host).isEmpty()) {
        addresses.add(Addresses.of(raw.get(i), mailbox + host));
      }
    }
    return People.of(addresses);
  }

  private static String shortened(String subject) {
    return subject.length() <= LONGEST_SUBJECT
        ? subject
        : subject.substring(0, subject.offsetByCodePoints(0, LONGEST_SUBJECT / 2)) + "…";
  }
}
