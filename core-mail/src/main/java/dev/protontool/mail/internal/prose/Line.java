package dev.protontool.mail.internal.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A line of a message, and whose words it holds. */
record Line(String text, Line.Voice voice) {
  enum Voice {
    OWN,
    /** Introduces a quotation: who wrote it, and when. */
    LEAD_IN,
    /** A quotation or a signature. */
    BORROWED
  }

  /** The rest of a longer text counts as one line, which bounds the work. */
  private static final int MOST_LINES = 5000;

  private static final int LONGEST_LEAD_IN = 300;
  private static final int MOST_HEADER_LINES = 8;
  private static final Pattern MARKS = Pattern.compile("^[> \t]++");
  private static final Pattern WROTE =
      Pattern.compile(
          "(?iu)(?=.*[\\d@]|.*wrote ?:$).*(wrote|writes|schrieb|écrit|escribió|scritto|schreef|skrev|napisał|escreveu|kirjoitti|писал|пишет|写道|寫道|書きました|작성|@[\\w.-]++>(?= ?[:：])).*[:：]");
  private static final Pattern DATED =
      Pattern.compile("(?iu)(on|am|le|el|il|op|den|em) .*\\d{4}.*");
  private static final Pattern RULE = Pattern.compile("-{3,} ?\\p{L}[^-]{2,40}-{3,}|_{20,}");
  private static final Pattern FROM =
      Pattern.compile("(?iu)\\*?(from|von|de|da|van|från|fra|od|от|发件人|寄件者|差出人|보낸 사람) ?[:：].+");
  private static final Pattern SENT =
      Pattern.compile(
          "(?iu)\\*?(sent|date|gesendet|datum|envoyé|enviad[oa]( el| em)?|fecha|inviato|data|verzonden|skickat|sendt|wysłano|отправлено|дата|发送时间|日期|送信日時|보낸 날짜) ?[:：].+");
  private static final Pattern HEADER = Pattern.compile("\\*?\\p{L}[\\p{L} -]{0,15}[:：].*");

  /** Outlook marks no line: everything below its block of headers is quoted. */
  static List<Line> allOf(String text) {
    List<String> lines = List.of(text.split("\n", MOST_LINES));
    List<String> bare =
        lines.stream().map(line -> line.length() > LONGEST_LEAD_IN ? "…" : bare(line)).toList();
    List<Line> all = new ArrayList<>();
    boolean below = false;
    int leadInEnd = 0;
    for (int at = 0; at < lines.size(); at++) {
      String line = lines.get(at);
      boolean marked = line.startsWith(">");
      if (at >= leadInEnd) {
        int headers = headerLines(bare, at);
        leadInEnd = at + (headers > 0 ? headers : attributionLines(bare, at));
        below |= !marked && (headers > 0 || line.equals("-- ") || line.equals("--"));
      }
      all.add(
          new Line(
              line, at < leadInEnd ? Voice.LEAD_IN : marked || below ? Voice.BORROWED : Voice.OWN));
    }
    return all;
  }

  /** Without the marks of quotation. */
  static String bare(String line) {
    return MARKS.matcher(line).replaceFirst("").strip();
  }

  private static int headerLines(List<String> lines, int start) {
    if (!FROM.matcher(lines.get(start)).matches()) {
      return 0;
    }
    int end = start + 1;
    while (end < Math.min(lines.size(), start + MOST_HEADER_LINES)
        && HEADER.matcher(lines.get(end)).matches()) {
      end++;
    }
    return lines.subList(start, end).stream().anyMatch(SENT.asMatchPredicate()) ? end - start : 0;
  }

  /** Gmail wraps a long one. */
  private static int attributionLines(List<String> lines, int at) {
    String line = lines.get(at);
    if (isAttribution(line) || RULE.matcher(line).matches()) {
      return 1;
    }
    return at + 1 < lines.size()
            && DATED.matcher(line).matches()
            && !line.endsWith(".")
            && isAttribution(lines.get(at + 1))
            && !DATED.matcher(lines.get(at + 1)).matches()
        ? 2
        : 0;
  }

  private static boolean isAttribution(String line) {
    return (line.endsWith(":") || line.endsWith("：")) && WROTE.matcher(line).matches();
  }
}
