package dev.protontool.mail.internal.prose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A line of a message, and whose words it seems to hold.
 *
 * @param opens whether a lead-in or a signature begins here
 */
record Line(String text, Line.Voice voice, boolean opens) {
  enum Voice {
    OWN,
    /** The sender's, unless it turns out to be all of an earlier message. */
    UNSURE,
    /** Introduces a quotation: who wrote it, and when. */
    LEAD_IN,
    /** A quotation or a signature, with any answers that were typed into it. */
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
  private static final Pattern RULE =
      Pattern.compile(
          "(?iu)-{3,} ?(?=[^-]{3,40}-{3,}$).*(mess|mens|nachricht|bericht|meddel|melding|wiadomo|сообщ|邮件|郵件|メッセージ|메시지).*|_{20,}");
  private static final Pattern FROM =
      Pattern.compile("(?iu)\\*?(from|von|de|da|van|från|fra|od|от|发件人|寄件者|差出人|보낸 사람) ?[:：].+");
  private static final Pattern SENT =
      Pattern.compile(
          "(?iu)\\*?(sent|date|gesendet|datum|envoyé|enviad[oa]( el| em)?|fecha|inviato|data|verzonden|skickat|sendt|wysłano|отправлено|дата|发送时间|日期|送信日時|보낸 날짜) ?[:：].+");
  private static final Pattern HEADER = Pattern.compile("\\*?\\p{L}[\\p{L} -]{0,15}[:：].*");

  /** Signs that a sentence of the sender's stands before the formula. */
  private static final Pattern OWN_SENTENCE =
      Pattern.compile(
          "[\\p{L}\\p{N}].*\\b(On|Am|Le|El|Il|Op|Den|Em) [^@<]*\\d{4}|(?i:\\b(you|I) wrote)|[?!。]\\s*+\\p{L}");

  private static final Pattern SMALL_WORD = Pattern.compile("(?<!\\S)\\p{Ll}\\p{L}*+(?=[,.]?\\s)");

  /** Such as the weekday and the month, in a language that writes them small. */
  private static final int MOST_SMALL_WORDS = 2;

  /** An address and a time of day, whatever the language around them. */
  private static final Pattern WHO_AND_WHEN = Pattern.compile("(?=.*\\d:\\d\\d).*@[\\w.-]++>.*");

  private static final Pattern WHO_OR_WHEN = Pattern.compile("(?i)@|\\d{4}|\\d:\\d\\d|wrote");

  /** Outlook marks no line below its block of headers, and some programs none below "wrote:". */
  static List<Line> allOf(String text) {
    List<String> lines = List.of(text.split("\n", MOST_LINES));
    List<String> bare =
        lines.stream().map(line -> line.length() > LONGEST_LEAD_IN ? "…" : bare(line)).toList();
    int[] leadIns = leadInLengths(bare);
    BitSet marksFollow = new BitSet();
    for (int at = lines.size() - 2; at >= 0; at--) {
      marksFollow.set(
          at, isMarked(lines.get(at + 1)) || (leadIns[at + 1] == 0 && marksFollow.get(at + 1)));
    }
    List<Line> all = new ArrayList<>();
    Voice unmarked = Voice.OWN;
    int leadInEnd = 0;
    for (int at = 0; at < lines.size(); at++) {
      String line = lines.get(at);
      boolean signature = bare.get(at).equals("--");
      leadInEnd = Math.max(leadInEnd, at + leadIns[at]);
      Voice voice = at < leadInEnd ? Voice.LEAD_IN : isMarked(line) ? Voice.BORROWED : unmarked;
      all.add(new Line(line, signature ? Voice.BORROWED : voice, signature || leadIns[at] > 0));
      if (isMarked(line) || unmarked == Voice.BORROWED) {
        continue;
      }
      if (signature || (leadIns[at] > 0 && headerLines(bare, at) > 0)) {
        unmarked = Voice.BORROWED;
      } else if (at + 1 == leadInEnd && isAttribution(bare.get(at))) {
        unmarked = marksFollow.get(at) ? Voice.OWN : Voice.BORROWED;
      } else if (!marksFollow.get(at) && mayIntroduce(bare.get(at))) {
        unmarked = Voice.UNSURE;
      }
    }
    return all;
  }

  boolean mayRepeat() {
    return voice == Voice.BORROWED || voice == Voice.UNSURE;
  }

  boolean isMarked() {
    return isMarked(text);
  }

  private static boolean isMarked(String line) {
    return line.startsWith(">");
  }

  /** For each line, the length of the lead-in that begins there. */
  private static int[] leadInLengths(List<String> lines) {
    int[] lengths = new int[lines.size()];
    for (int at = 0; at < lines.size(); at += Math.max(1, lengths[at])) {
      int headers = headerLines(lines, at);
      lengths[at] = headers > 0 ? headers : attributionLines(lines, at);
    }
    return lengths;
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
            && isAttribution(line + " " + lines.get(at + 1))
            && !DATED.matcher(lines.get(at + 1)).matches()
        ? 2
        : 0;
  }

  private static boolean isAttribution(String line) {
    return endsInColon(line)
        && !OWN_SENTENCE.matcher(line).find()
        && (WHO_AND_WHEN.matcher(line).matches()
            || (WROTE.matcher(line).matches() && smallWordsIn(line) <= MOST_SMALL_WORDS));
  }

  private static long smallWordsIn(String line) {
    return SMALL_WORD
        .matcher(line)
        .results()
        .filter(word -> !LeadIns.isFormula(word.group()))
        .count();
  }

  private static boolean mayIntroduce(String line) {
    return (endsInColon(line) && WHO_OR_WHEN.matcher(line).find())
        || (line.startsWith("---") && line.endsWith("---"));
  }

  private static boolean endsInColon(String line) {
    return line.endsWith(":") || line.endsWith("：");
  }
}
