package dev.protontool.mail.internal.compose;

import java.util.regex.Pattern;

/**
 * Bridge drops each line that begins with "From " before a body's first empty line, from drafts,
 * Sent copies and the mail that its users receive. So no body of ours has one, on any host.
 */
final class FromLines {
  private static final Pattern AT_RISK = Pattern.compile("(?md)^(>?)From ");

  private FromLines() {}

  /** A space goes in front, or in HTML the F becomes a reference. The last line is ended. */
  static String protectedIn(String body, boolean html) {
    String lines = body.replace("\r\n", "\n").replace('\r', '\n');
    String ended = lines.isEmpty() || lines.endsWith("\n") ? lines : lines + "\n";
    int empty = ended.indexOf("\n\n");
    int safe = empty < 0 ? ended.length() : empty;
    return AT_RISK.matcher(ended.substring(0, safe)).replaceAll(html ? "$1&#70;rom " : " $0")
        + ended.substring(safe);
  }
}
