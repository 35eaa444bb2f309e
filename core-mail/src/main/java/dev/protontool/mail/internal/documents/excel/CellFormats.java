package dev.protontool.mail.internal.documents.excel;

import dev.protontool.mail.internal.documents.office.Xml;
import dev.protontool.mail.internal.mime.Poi;
import dev.protontool.mail.internal.model.Strikes;
import dev.protontool.mail.internal.model.Symbols;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.util.LocaleUtil;
import org.jspecify.annotations.Nullable;

/** Shows a workbook's numbers and dates as its cell styles say. */
final class CellFormats {
  /** What a font adds to the meaning of a text. */
  record Font(String name, boolean struck) {
    static final Font PLAIN = new Font("", false);

    /** Reads a font of the styles, or the properties of a run. */
    static Font of(Xml xml) {
      Map<String, String> values = new HashMap<>();
      xml.children(name -> values.put(name, xml.attribute("val")));
      return new Font(
          values.getOrDefault("name", values.getOrDefault("rFont", "")),
          !values.getOrDefault("strike", "0").matches("0|false"));
    }

    String applied(String text) {
      return struck ? Strikes.around(Symbols.shown(text, name)) : Symbols.shown(text, name);
    }
  }

  /** Excel's own limit. */
  private static final int LONGEST_FORMAT = 255;

  private static final Pattern LITERAL =
      Pattern.compile("\"[^\"]*+\"|[\\\\_*].|\\[[^]]*+]|(?i:General|AM/PM|A/P)");
  private static final Pattern WORDS = Pattern.compile("\"|\\\\\\p{L}");
  private static final Pattern DATE_CODE = Pattern.compile("(?i)[ymdhs]");

  /** Eras, Buddhist years and Japanese weekdays, which POI prints as the bare letters. */
  private static final Pattern REGIONAL_CODE = Pattern.compile("(?i)[gbe]|aaa");

  /**
   * @param worded shows a date with words in it, which POI's general formatter garbles
   */
  private record Format(int id, String code, @Nullable WordedDate worded) {}

  private static final Format GENERAL = new Format(0, "General", null);

  private final List<Format> byStyle = new ArrayList<>();
  private final List<Font> fontsByStyle = new ArrayList<>();
  private final Map<Integer, Format> byId = new HashMap<>();
  private final DataFormatter formatter;

  CellFormats() {
    Poi.silence();
    // For this thread only. In the local zone, a time that daylight saving skips would shift.
    LocaleUtil.setUserTimeZone(LocaleUtil.TIMEZONE_UTC);
    LocaleUtil.setUserLocale(Locale.US);
    formatter = new DataFormatter(Locale.US);
  }

  void readStyles(Xml styles) {
    Map<Integer, String> own = new HashMap<>();
    List<Font> fonts = new ArrayList<>();
    styles.children(
        name -> {
          if (name.equals("numFmts")) {
            styles.children(
                "numFmt",
                () -> own.put(styles.number("numFmtId", 0), styles.attribute("formatCode")));
          } else if (name.equals("fonts")) {
            styles.children("font", () -> fonts.add(Font.of(styles)));
          } else if (name.equals("cellXfs")) {
            styles.children(
                "xf",
                () -> {
                  int id = styles.number("numFmtId", 0);
                  int font = styles.number("fontId", 0);
                  add(
                      id,
                      own.getOrDefault(id, builtIn(id)),
                      font >= 0 && font < fonts.size() ? fonts.get(font) : Font.PLAIN);
                });
          }
        });
  }

  /** A style of an xls file, which spells out even the built-in formats, in its writer's region. */
  void addStyle(int id, @Nullable String code, Font font) {
    add(
        id,
        code == null || code.equals(BuiltinFormats.getBuiltinFormat(id)) ? builtIn(id) : code,
        font);
  }

  private void add(int id, String code, Font font) {
    byStyle.add(byId.computeIfAbsent(id, unused -> format(id, code)));
    fontsByStyle.add(font);
  }

  Font fontOf(int style) {
    return style >= 0 && style < fontsByStyle.size() ? fontsByStyle.get(style) : Font.PLAIN;
  }

  boolean hides(int style) {
    return of(style).code().equals(";;;");
  }

  String show(double number, int style, boolean from1904) {
    Format format = of(style);
    if (format.code().equalsIgnoreCase(GENERAL.code())
        && number % 1 == 0
        && Math.abs(number) < 1e15) {
      // Excel would show an account number as 1.23457E+11.
      return Long.toString((long) number);
    }
    if (format.worded() != null && DateUtil.isValidExcelDate(number)) {
      return format.worded().show(number, from1904);
    }
    return formatter.formatRawCellContents(number, format.id(), format.code(), from1904);
  }

  private Format of(int style) {
    return style >= 0 && style < byStyle.size() ? byStyle.get(style) : GENERAL;
  }

  private static Format format(int id, String code) {
    if (code.isEmpty() || code.length() > LONGEST_FORMAT) {
      return GENERAL;
    }
    String codes = LITERAL.matcher(code).replaceAll("");
    if (!DATE_CODE.matcher(codes).find()) {
      return new Format(id, code, null);
    }
    if (REGIONAL_CODE.matcher(codes).find()) {
      return new Format(id, builtIn(codes.contains("h") ? 22 : 14), null);
    }
    String bare = code.replaceAll("\\[\\$-[^]]*+]|;@$", "");
    boolean worded = WORDS.matcher(bare).find() && !bare.contains(";") && !bare.contains("[");
    return new Format(id, code, worded ? new WordedDate(bare) : null);
  }

  /** Formats that follow the reader's region are given year first, which no region misreads. */
  private static String builtIn(int id) {
    return switch (id) {
      case 14, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58 -> "yyyy-mm-dd";
      case 22 -> "yyyy-mm-dd hh:mm";
      case 32, 33 -> "hh:mm:ss";
      default -> Objects.requireNonNullElse(BuiltinFormats.getBuiltinFormat(id), "");
    };
  }
}
