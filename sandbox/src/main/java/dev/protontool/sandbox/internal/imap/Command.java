package dev.protontool.sandbox.internal.imap;

import dev.protontool.sandbox.internal.net.Connection;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cursor over the octets of one command. Whatever breaks the grammar is refused with BAD. */
final class Command {
  static final int MAX_BYTES = 30 << 20;

  private static final Pattern ENDS_IN_LITERAL = Pattern.compile("\\{(\\d+)}$");
  private static final String NOT_IN_ASTRING = "(){%*\"\\";

  private final String octets;
  private int at;

  private Command(String octets) {
    this.octets = octets;
  }

  /** Like Bridge, hangs up without a word on a literal that is empty or too large. */
  static Command read(Connection connection) throws IOException {
    StringBuilder octets = new StringBuilder();
    while (true) {
      String line = connection.readLine(MAX_BYTES - octets.length());
      octets.append(line);
      Matcher literal = ENDS_IN_LITERAL.matcher(line);
      if (!literal.find()) {
        return new Command(octets.toString());
      }
      int size = literal.group(1).length() > 9 ? MAX_BYTES : Integer.parseInt(literal.group(1));
      if (size == 0 || size >= MAX_BYTES) {
        throw new EOFException();
      }
      connection.send("+ Ready");
      octets.append("\r\n").append(connection.read(size));
    }
  }

  /** Takes the text, in any letter case, if it comes next. */
  boolean accept(String text) {
    boolean found = octets.regionMatches(true, at, text, 0, text.length());
    at += found ? text.length() : 0;
    return found;
  }

  Command expect(String text) {
    if (!accept(text)) {
      throw expected("'" + text + "'");
    }
    return this;
  }

  Command space() {
    return expect(" ");
  }

  void end() {
    if (at < octets.length()) {
      throw expected("CR");
    }
  }

  boolean nextIsOneOf(String characters) {
    return at < octets.length() && characters.indexOf(octets.charAt(at)) >= 0;
  }

  boolean nextIsDigit() {
    return nextIsOneOf("0123456789");
  }

  /** A keyword, in upper case. */
  String word() {
    return until(NOT_IN_ASTRING + "[]<").toUpperCase(Locale.ROOT);
  }

  String atom() {
    return until(NOT_IN_ASTRING);
  }

  String flag() {
    return (accept("\\") ? "\\" : "") + atom();
  }

  long number() {
    int start = at;
    while (nextIsDigit() && at - start < 11) {
      at++;
    }
    long value = at == start ? -1 : Long.parseLong(octets, start, at, 10);
    if (value < 0 || value > 0xFFFF_FFFFL) {
      throw expected("a number");
    }
    return value;
  }

  long positiveNumber() {
    long value = number();
    if (value == 0) {
      throw expected("a number above zero");
    }
    return value;
  }

  String string() {
    if (accept("{")) {
      int size = (int) number();
      if (!accept("}\r\n")) {
        throw expected("'}' and a line end");
      }
      at += size;
      return octets.substring(at - size, at);
    }
    return accept("\"") ? restOfQuoted() : atom();
  }

  String listPattern() {
    return nextIsOneOf("{\"") ? string() : until("(){\"\\");
  }

  /** One or more items with a space between them. */
  <T> List<T> several(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (accept(" "));
    return items;
  }

  <T> List<T> parenthesised(Supplier<T> item) {
    expect("(");
    List<T> items = several(item);
    expect(")");
    return items;
  }

  Refusal expected(String what) {
    return Refusal.bad("[Error offset=" + at + "]: expected " + what);
  }

  private String restOfQuoted() {
    StringBuilder text = new StringBuilder();
    while (!accept("\"")) {
      if ((accept("\\") && !nextIsOneOf("\"\\")) || at == octets.length() || nextIsOneOf("\r\n")) {
        throw expected("a valid quoted string");
      }
      text.append(octets.charAt(at++));
    }
    return text.toString();
  }

  private String until(String stops) {
    int start = at;
    while (at < octets.length() && octets.charAt(at) > ' ' && !nextIsOneOf(stops)) {
      at++;
    }
    if (at == start) {
      throw expected("an atom");
    }
    return octets.substring(start, at);
  }
}
