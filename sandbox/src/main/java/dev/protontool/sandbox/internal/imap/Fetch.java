package dev.protontool.sandbox.internal.imap;

import dev.protontool.sandbox.internal.account.Entry;
import dev.protontool.sandbox.internal.account.Flags;
import dev.protontool.sandbox.internal.account.StoredMessage;
import dev.protontool.sandbox.internal.mime.MimePart;
import dev.protontool.sandbox.internal.net.Connection;
import java.io.IOException;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;

/** One FETCH command. */
final class Fetch {
  private static final DateTimeFormatter INTERNAL_DATE =
      DateTimeFormatter.ofPattern("dd-MMM-uuuu HH:mm:ss Z", Locale.US).withZone(ZoneOffset.UTC);

  private final ImapServer server;
  private final Snapshot snapshot;
  private final Limited positions;
  private final List<Function<Candidate, String>> items = new ArrayList<>();
  private boolean hasUid;
  private boolean loads;
  private boolean marksSeen;

  Fetch(ImapServer server, Snapshot snapshot, Command command, boolean byUid) {
    this.server = server;
    this.snapshot = snapshot;
    SequenceSet set = new SequenceSet(command.space());
    boolean listed = command.space().accept("(");
    do {
      parseItem(command, listed);
    } while (listed && command.accept(" "));
    command.expect(listed ? ")" : "").end();
    if (byUid && !hasUid) {
      items.add(plainItem("UID"));
    }
    positions = Limited.of(server, snapshot, set.positions(snapshot, byUid));
  }

  /** Gives the code for the tagged reply, if any. */
  String run(Connection connection) throws IOException {
    for (int position : outOfOrder()) {
      Candidate candidate = new Candidate(server, snapshot, position, loads);
      StringJoiner reply = new StringJoiner(" ", "* " + (position + 1) + " FETCH (", ")");
      items.forEach(item -> reply.add(item.apply(candidate)));
      if (marksSeen && !snapshot.readOnly && server.account.read(() -> markSeen(position))) {
        reply.add(snapshot.row(position).flagsItem());
      }
      server.tally.countRows(1);
      connection.send(reply.toString());
    }
    return positions.code();
  }

  /** Never ascending, so that a client that relies on the order fails every time. */
  private List<Integer> outOfOrder() {
    List<Integer> shuffled = new ArrayList<>(positions.kept());
    Collections.shuffle(shuffled);
    if (shuffled.equals(positions.kept())) {
      Collections.reverse(shuffled);
    }
    return shuffled;
  }

  private boolean markSeen(int position) {
    Entry entry = snapshot.row(position).entry();
    server.account.store(
        snapshot.mailbox, entry, Store.Mode.ADD.apply(entry.flags(), List.of(Flags.SEEN)));
    return snapshot.refreshFlags(position);
  }

  private void parseItem(Command command, boolean listed) {
    String name = command.word();
    if ((name.equals("BODY") || name.equals("BODY.PEEK")) && command.accept("[")) {
      parseSection(command);
      marksSeen |= name.equals("BODY");
    } else if (List.of("RFC822", "RFC822.HEADER", "RFC822.TEXT").contains(name)) {
      // Unlike BODY[HEADER], this gives the outer header of a message that is an attached one.
      String keyword = name.equals("RFC822.HEADER") ? "MIME" : name.replaceFirst("RFC822\\.?", "");
      addSection(name, Section.of(keyword), 0, Integer.MAX_VALUE);
      marksSeen |= !name.equals("RFC822.HEADER");
    } else {
      hasUid |= name.equals("UID");
      (listed ? List.of(name) : expand(name)).forEach(each -> items.add(plainItem(each)));
    }
  }

  private static List<String> expand(String macro) {
    List<String> full = List.of("FLAGS", "INTERNALDATE", "RFC822.SIZE", "ENVELOPE", "BODY");
    return switch (macro) {
      case "FAST" -> full.subList(0, 3);
      case "ALL" -> full.subList(0, 4);
      case "FULL" -> full;
      default -> List.of(macro);
    };
  }

  private Function<Candidate, String> plainItem(String name) {
    return switch (name) {
      case "UID" -> candidate -> "UID " + candidate.row().entry().uid();
      case "FLAGS" -> candidate -> candidate.row().flagsItem();
      case "INTERNALDATE" ->
          candidate ->
              "INTERNALDATE \"" + INTERNAL_DATE.format(candidate.message().arrived()) + "\"";
      case "RFC822.SIZE" -> candidate -> "RFC822.SIZE " + candidate.message().size();
      case "ENVELOPE" -> candidate -> envelope(candidate.message());
      case "BODY" -> candidate -> "BODY " + candidate.message().summary().body();
      case "BODYSTRUCTURE" ->
          candidate -> "BODYSTRUCTURE " + candidate.message().summary().bodyStructure();
      default -> throw Refusal.bad("unknown fetch attribute " + name);
    };
  }

  private String envelope(StoredMessage message) {
    server.tally.countEnvelope();
    return "ENVELOPE " + message.summary().envelope();
  }

  private void parseSection(Command command) {
    Section section = Section.parse(command);
    String label = "BODY[" + section.name() + "]";
    if (command.expect("]").accept("<")) {
      long offset = command.number();
      addSection(label + "<" + offset + ">", section, offset, command.expect(".").positiveNumber());
      command.expect(">");
    } else {
      addSection(label, section, 0, Integer.MAX_VALUE);
    }
  }

  private void addSection(String label, Section section, long offset, long count) {
    loads = true;
    String name = label.equals("RFC822.HEADER") ? "HEADER" : section.name();
    items.add(
        candidate -> {
          MimePart content = candidate.content();
          String octets = section.cutFrom(content);
          int start = (int) Math.min(offset, octets.length());
          int end = (int) Math.min(offset + count, octets.length());
          server.tally.countSection(name);
          return label + " {" + (end - start) + "}\r\n" + octets.substring(start, end);
        });
  }
}
