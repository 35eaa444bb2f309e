package dev.protontool.sandbox.internal.compose;

import java.util.regex.Pattern;

/** Bridge takes a line in a body's first paragraph that begins with "From " for an mbox's. */
final class MboxLines {
  private static final Pattern LINE = Pattern.compile("(?md)^>?From .*\\n");
  private static final Pattern UNENDED = Pattern.compile("(?md)^>?From .*\\z");

  private MboxLines() {}

  static String without(String body) {
    String first = firstParagraph(body);
    return LINE.matcher(first).replaceAll("") + body.substring(first.length());
  }

  /** Bridge fails to find the end of such a line, and gives up on the message. */
  static boolean endsInOne(String body) {
    return UNENDED.matcher(firstParagraph(body)).find();
  }

  private static String firstParagraph(String body) {
    int end = body.indexOf("\n\n");
    return end < 0 ? body : body.substring(0, end + 1);
  }
}
