package dev.protontool.mail.internal.documents.excel;

import java.time.Month;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.poi.ss.format.CellDateFormatter;
import org.apache.poi.ss.usermodel.DateUtil;

/**
 * A date format with words in it. POI's formatter for these takes every m that comes anywhere after
 * the hour for minutes, so the month is put in as a word.
 */
final class WordedDate {
  private static final Pattern TOKEN =
      Pattern.compile("(?i)\"[^\"]*+\"|[\\\\_*].|AM/PM|A/P|(y+|m+|d+|h+|s+)");

  private final String code;
  private final Map<Month, CellDateFormatter> byMonth = new EnumMap<>(Month.class);

  WordedDate(String code) {
    this.code = code;
  }

  String show(double number, boolean from1904) {
    Date date = DateUtil.getJavaDate(number, from1904);
    return byMonth
        .computeIfAbsent(
            date.toInstant().atOffset(ZoneOffset.UTC).getMonth(), unused -> inMonthOf(date))
        .format(date);
  }

  /** Excel means minutes only by m or mm, and only just after the hour or before the second. */
  private CellDateFormatter inMonthOf(Date date) {
    List<MatchResult> fields =
        TOKEN.matcher(code).results().filter(token -> token.group(1) != null).toList();
    StringBuilder fixed = new StringBuilder(code);
    for (int at = fields.size() - 1; at >= 0; at--) {
      MatchResult field = fields.get(at);
      boolean minutes =
          field.group().length() <= 2 && (is(fields, at - 1, 'h') || is(fields, at + 1, 's'));
      if (is(fields, at, 'm') && !minutes) {
        String month = new CellDateFormatter(Locale.US, field.group()).format(date);
        fixed.replace(field.start(), field.end(), '"' + month + '"');
      }
    }
    return new CellDateFormatter(Locale.US, fixed.toString().replace("\"\"", ""));
  }

  private static boolean is(List<MatchResult> fields, int at, char letter) {
    return at >= 0
        && at < fields.size()
        && Character.toLowerCase(fields.get(at).group().charAt(0)) == letter;
  }
}
