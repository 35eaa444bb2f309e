package dev.protontool.mail.internal.reading.headers;

import dev.protontool.mail.internal.mime.Syntax;
import dev.protontool.mail.internal.mime.Syntax.Token;
import dev.protontool.mail.internal.model.Domains;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One Authentication-Results header (RFC 8601), in lower case. Servers copy a sender's words into
 * its comments and quoted strings, so those are never read.
 */
record AuthResults(String authservId, List<Check> checks) {
  private static final Pattern RESULT =
      Pattern.compile(
          "\\s*+(spf|dkim|dmarc|arc)\\s*+(?:/\\s*+\\d++\\s*+)?=\\s*+"
              + "(pass|fail|softfail|hardfail|neutral|none|policy|temperror|permerror)(?!\\S)");
  private static final Pattern DOMAIN =
      Pattern.compile("\\s(?:header\\.[di]|header\\.from|smtp\\.mailfrom)=(\\S++)");

  /**
   * @param domain what was checked; empty when the server does not say
   */
  record Check(String method, String result, String domain) {
    boolean passed() {
      return result.equals("pass");
    }
  }

  static AuthResults parse(String wire) {
    List<String> clauses = clauses(wire.toLowerCase(Locale.ROOT));
    List<Check> checks = new ArrayList<>();
    for (String clause : clauses.subList(1, clauses.size())) {
      Matcher result = RESULT.matcher(clause);
      if (result.lookingAt()) {
        Matcher domain = DOMAIN.matcher(clause);
        checks.add(
            new Check(
                result.group(1),
                result.group(2),
                domain.find() ? Domains.of(domain.group(1)) : ""));
      }
    }
    return new AuthResults(clauses.get(0).strip().split("\\s", 2)[0], List.copyOf(checks));
  }

  private static List<String> clauses(String wire) {
    List<String> clauses = new ArrayList<>();
    StringBuilder clause = new StringBuilder();
    for (Token token : Syntax.tokens(wire, ";")) {
      switch (token.kind()) {
        case TEXT -> clause.append(token.text());
        case COMMENT -> clause.append(' ');
        case QUOTED -> clause.append("\"\"");
        case SEPARATOR -> {
          clauses.add(clause.toString());
          clause.setLength(0);
        }
      }
    }
    clauses.add(clause.toString());
    return clauses;
  }
}
