package dev.protontool.sandbox.internal.imap;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.sandbox.internal.account.Flags;
import dev.protontool.sandbox.internal.mime.MimePart;
import dev.protontool.sandbox.internal.mime.Octets;
import dev.protontool.sandbox.internal.mime.SentDate;
import dev.protontool.sandbox.internal.net.Connection;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/** One SEARCH command. Text keys see raw bytes, and one of them makes every message load. */
final class Search {
  private static final int MAX_DEPTH = 1000;
  private static final DateTimeFormatter DATE =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .appendPattern("d-MMM-uuuu")
          .toFormatter(Locale.US);

  private final Snapshot snapshot;
  private final Command command;
  private final Charset charset;
  private final Predicate<Candidate> criteria;
  private final ImapServer server;
  private final boolean wantsCount;

  /** Bridge looks at every message. A set narrows that only for a limit on messages. */
  private final BitSet searched = new BitSet();

  private boolean loads;

  Search(ImapServer server, Snapshot snapshot, Command command) {
    this.server = server;
    searched.set(0, snapshot.size());
    command.space();
    wantsCount = server.faults.quirks.searchGivesOnlyCounts && command.accept("RETURN ");
    if (wantsCount) {
      command.parenthesised(command::word);
      command.space();
    }
    this.snapshot = snapshot;
    this.command = command;
    this.charset = command.accept("CHARSET ") ? charset(command) : UTF_8;
    this.criteria = allOf(command.several(() -> key(0)));
    command.end();
  }

  /** Gives the code for the tagged reply, if any. */
  String run(Connection connection, boolean byUid) throws IOException {
    Limited positions = Limited.of(server, snapshot, searched);
    StringBuilder found = new StringBuilder();
    int count = 0;
    for (int position : positions.kept()) {
      Candidate candidate = new Candidate(server, snapshot, position, loads);
      if (criteria.test(candidate)) {
        found.append(' ').append(byUid ? candidate.row().entry().uid() : position + 1L);
        count++;
      }
    }
    server.tally.countRows(count);
    connection.send(wantsCount ? "* ESEARCH UID COUNT " + count : "* SEARCH" + found);
    return positions.code();
  }

  private static Charset charset(Command command) {
    String name = command.string();
    command.space();
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw Refusal.no("[BADCHARSET]");
    }
  }

  private Predicate<Candidate> key(int depth) {
    if (depth > MAX_DEPTH) {
      throw command.expected("less nesting");
    }
    if (command.nextIsOneOf("(")) {
      return allOf(command.parenthesised(() -> key(depth + 1)));
    }
    if (command.nextIsDigit() || command.nextIsOneOf("*")) {
      return inSet(false, depth);
    }
    String name = command.word();
    return switch (name) {
      case "ALL" -> candidate -> true;
      case "ANSWERED", "DELETED", "DRAFT", "FLAGGED", "RECENT", "SEEN" -> flag("\\" + name);
      case "UNANSWERED", "UNDELETED", "UNDRAFT", "UNFLAGGED", "UNSEEN" ->
          flag("\\" + name.substring(2)).negate();
      case "NEW" -> flag(Flags.RECENT).and(flag(Flags.SEEN).negate());
      case "OLD" -> flag(Flags.RECENT).negate();
      default -> keyWithArgument(name, depth);
    };
  }

  private Predicate<Candidate> keyWithArgument(String name, int depth) {
    command.space();
    return switch (name) {
      case "NOT" -> key(depth + 1).negate();
      case "OR" -> either(depth + 1);
      case "UID" -> inSet(true, depth);
      case "KEYWORD" -> keyword(command.atom());
      case "UNKEYWORD" -> keyword(command.atom()).negate();
      case "LARGER" -> size(1);
      case "SMALLER" -> size(-1);
      case "BEFORE" -> arrived(ZoneOffset.UTC, LocalDate::isBefore);
      case "ON" -> arrived(ZoneOffset.UTC, LocalDate::isEqual);
      case "SINCE" -> arrived(ZoneId.systemDefault(), (day, limit) -> !day.isBefore(limit));
      case "SENTBEFORE" -> sent(LocalDate::isBefore);
      case "SENTON" -> sent(LocalDate::isEqual);
      case "SENTSINCE" -> sent((day, limit) -> !day.isBefore(limit));
      case "FROM", "TO", "CC", "BCC", "SUBJECT" -> contains(content -> content.header().get(name));
      case "HEADER" -> header();
      case "BODY" -> contains(MimePart::body);
      case "TEXT" -> contains(MimePart::whole);
      default -> throw command.expected("a search key");
    };
  }

  private static Predicate<Candidate> allOf(List<Predicate<Candidate>> keys) {
    return keys.size() == 1
        ? keys.get(0)
        : candidate -> keys.stream().allMatch(key -> key.test(candidate));
  }

  private Predicate<Candidate> either(int depth) {
    Predicate<Candidate> first = key(depth);
    command.space();
    return first.or(key(depth));
  }

  private Predicate<Candidate> inSet(boolean byUid, int depth) {
    SequenceSet set = new SequenceSet(command);
    if (snapshot.size() == 0) {
      throw Refusal.no("no such message");
    }
    BitSet positions = set.positions(snapshot, byUid);
    if (depth == 0 && snapshot.size() > server.faults.quirks.messageLimit) {
      searched.and(positions);
    }
    return candidate -> positions.get(candidate.position());
  }

  private static Predicate<Candidate> flag(String name) {
    String flag = Flags.canonical(name);
    return candidate -> candidate.row().has(flag);
  }

  private static Predicate<Candidate> keyword(String name) {
    return candidate -> candidate.row().flags().stream().anyMatch(name::equalsIgnoreCase);
  }

  private Predicate<Candidate> size(int sign) {
    long limit = command.number();
    return candidate -> Long.signum(candidate.message().size() - limit) == sign;
  }

  private Predicate<Candidate> arrived(ZoneId zone, BiPredicate<LocalDate, LocalDate> test) {
    LocalDate limit = date();
    return candidate -> test.test(LocalDate.ofInstant(candidate.message().arrived(), zone), limit);
  }

  private Predicate<Candidate> sent(BiPredicate<LocalDate, LocalDate> test) {
    loads = true;
    LocalDate limit = date();
    return candidate ->
        SentDate.dayOf(candidate.content().header())
            .filter(day -> test.test(day, limit))
            .isPresent();
  }

  private LocalDate date() {
    try {
      return LocalDate.parse(command.string(), DATE);
    } catch (DateTimeParseException e) {
      throw command.expected("a date");
    }
  }

  private Predicate<Candidate> header() {
    String name = command.string();
    command.space();
    return contains(content -> content.header().get(name));
  }

  private Predicate<Candidate> contains(Function<MimePart, String> octets) {
    loads = true;
    String term = new String(Octets.bytes(command.string()), charset).toLowerCase(Locale.ROOT);
    return candidate ->
        Octets.toText(octets.apply(candidate.content())).toLowerCase(Locale.ROOT).contains(term);
  }
}
