package dev.protontool.mail.internal.mime;

import java.util.ArrayList;
import java.util.List;

/** Splits a structured header into quoted strings, comments and the plain text between them. */
public final class Syntax {
  /** What a token is. */
  public enum Kind {
    TEXT,
    QUOTED,
    COMMENT,
    SEPARATOR
  }

  /**
   * One piece of a header.
   *
   * @param text without its quotes, outer parentheses and escapes
   */
  public record Token(Kind kind, String text) {}

  private final String wire;
  private int at;

  private Syntax(String wire) {
    this.wire = wire;
  }

  /** A quote or comment that is never closed runs to the end. */
  public static List<Token> tokens(String wire, String separators) {
    return new Syntax(wire).split(separators);
  }

  private List<Token> split(String separators) {
    List<Token> tokens = new ArrayList<>();
    while (at < wire.length()) {
      char c = wire.charAt(at);
      if (c == '"') {
        tokens.add(new Token(Kind.QUOTED, enclosed('"', '"')));
      } else if (c == '(') {
        tokens.add(new Token(Kind.COMMENT, enclosed('(', ')')));
      } else if (separators.indexOf(c) >= 0) {
        tokens.add(new Token(Kind.SEPARATOR, String.valueOf(c)));
        at++;
      } else {
        tokens.add(new Token(Kind.TEXT, plain(separators + "\"(")));
      }
    }
    return tokens;
  }

  private String plain(String stops) {
    int start = at;
    while (at < wire.length() && stops.indexOf(wire.charAt(at)) < 0) {
      at++;
    }
    return wire.substring(start, at);
  }

  private String enclosed(char open, char close) {
    StringBuilder text = new StringBuilder();
    int depth = 1;
    at++;
    while (at < wire.length()) {
      char c = wire.charAt(at++);
      if (c == '\\' && at < wire.length()) {
        c = wire.charAt(at++);
      } else if (c == close) {
        depth--;
      } else if (c == open) {
        depth++;
      }
      if (depth == 0) {
        break;
      }
      text.append(c);
    }
    return text.toString();
  }
}
