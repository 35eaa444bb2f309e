package dev.protontool.mail.internal.documents.office;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A sheet's header or footer, which shows when it is printed. */
public final class PageMargins {
  private static final Pattern CODE =
      Pattern.compile("&(?:\"[^\"]*+\"|K[\\p{XDigit}+-]{6}|\\[\\w++]|\\d++|[A-Za-z&+-])");

  /** What programs put there unasked, once its fields are gone. */
  private static final Pattern NO_WORDS =
      Pattern.compile("(?iu)(?:\\b(?:page|seite|página|pagina|of|von|de|sur|di)\\b|\\P{L})*+");

  private PageMargins() {}

  /** Takes Excel's codes for the three places, for fonts and for fields such as the page number. */
  public static String ofExcel(String coded) {
    String text =
        CODE.matcher(coded)
            .replaceAll(
                code ->
                    code.group().equals("&&") ? "&" : code.group().matches("&[LCR]") ? "\n" : "");
    return worded(text);
  }

  /** The lines that someone wrote. */
  public static String worded(String text) {
    return text.lines()
        .filter(line -> !NO_WORDS.matcher(line).matches())
        .map(line -> line.strip() + "\n")
        .collect(Collectors.joining());
  }
}
