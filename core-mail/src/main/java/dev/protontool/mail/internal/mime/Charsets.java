package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads text by what its charset label means in real mail. No label ever fails. */
public final class Charsets {
  /** What senders really use, then the labels that they give it. */
  private static final String MISLABELLED =
      """
      windows-1252        iso-8859-1 iso8859-1 iso_8859-1 latin1 latin-1 us-ascii ascii ansi_x3.4-1968
      windows-1252        unknown-8bit x-unknown unknown x-user-defined default
      windows-1254        iso-8859-9 latin5
      x-windows-874       tis-620 iso-8859-11 windows-874 cp874
      ISO-8859-6          iso-8859-6-i iso-8859-6-e
      ISO-8859-8          iso-8859-8-i iso-8859-8-e
      GB18030             gb2312 gb_2312-80 gbk x-gbk cp936 euc-cn chinese
      x-MS950-HKSCS       big5 big-5 x-x-big5 cn-big5 cp950
      windows-31j         shift_jis shift-jis sjis x-sjis ms_kanji cp932
      x-windows-iso2022jp iso-2022-jp csiso2022jp cp50220 cp50221
      x-eucJP-Open        euc-jp x-euc-jp
      x-windows-949       ks_c_5601-1987 ks_c_5601-1989 ks_c_5601 ksc5601 euc-kr korean cp949
      x-MacRoman          macintosh mac x-mac-roman
      x-MacCyrillic       x-mac-cyrillic
      """;

  private static final Map<String, String> MEANT = meanings();
  private static final Charset WESTERN = Charset.forName("windows-1252");
  private static final Pattern UTF_7_RUN = Pattern.compile("\\+([A-Za-z0-9+/]*)-?");
  private static final String JAPANESE_ESCAPE = "\u001B$B";
  private static final char UNREADABLE = '\uFFFD';

  private Charsets() {}

  public static String decode(byte[] bytes, @Nullable String label) {
    if (startsWith(bytes, 0xEF, 0xBB, 0xBF)) {
      return new String(bytes, 3, bytes.length - 3, UTF_8);
    }
    if (isMarkedUtf16(bytes)) {
      return new String(bytes, UTF_16);
    }
    String name = nameOf(label);
    if (name.endsWith("utf-7")) {
      return utf7(new String(bytes, ISO_8859_1));
    }
    Charset charset = lookUp(name);
    if (charset.equals(UTF_8)) {
      String text = new String(bytes, UTF_8);
      boolean noUtf8AtAll =
          text.indexOf(UNREADABLE) >= 0 && text.chars().allMatch(c -> c < 0x80 || c == UNREADABLE);
      return noUtf8AtAll ? new String(bytes, WESTERN) : text;
    }
    return charset.equals(WESTERN) ? unlabelled(bytes) : new String(bytes, charset);
  }

  /**
   * For a guard: what {@link #decode} reads, and the plain readings that a label, mark or stray
   * escape would talk it out of. Readers, since a large file does not fit the heap as text.
   */
  public static Stream<Reader> everyReading(byte[] bytes, @Nullable String label) {
    String name = nameOf(label);
    Charset meant = isMarkedUtf16(bytes) ? UTF_16 : lookUp(name);
    if (meant.equals(WESTERN) && new String(bytes, ISO_8859_1).contains(JAPANESE_ESCAPE)) {
      meant = lookUp("iso-2022-jp");
    }
    Stream<Reader> readings =
        Stream.of(UTF_8, WESTERN, meant)
            .distinct()
            .map(charset -> new InputStreamReader(new ByteArrayInputStream(bytes), charset));
    return name.endsWith("utf-7")
        ? Stream.concat(readings, Stream.of(new StringReader(decode(bytes, label))))
        : readings;
  }

  private static boolean isMarkedUtf16(byte[] bytes) {
    return startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF);
  }

  private static String nameOf(@Nullable String label) {
    return label == null ? "unknown" : label.strip().toLowerCase(Locale.ROOT);
  }

  /** Western labels are what programs write when they do not know, so they count as none. */
  private static String unlabelled(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    if (text.contains(JAPANESE_ESCAPE)) {
      return new String(bytes, lookUp("iso-2022-jp"));
    }
    boolean wellFormed = text.indexOf(UNREADABLE) < 0 || Arrays.equals(text.getBytes(UTF_8), bytes);
    return wellFormed ? text : new String(bytes, WESTERN);
  }

  private static Charset lookUp(String label) {
    try {
      return Charset.forName(MEANT.getOrDefault(label, label));
    } catch (IllegalArgumentException unknown) {
      return WESTERN;
    }
  }

  /** The JDK has no UTF-7, and Exchange writes delivery reports in it. */
  private static String utf7(String text) {
    return UTF_7_RUN
        .matcher(text)
        .replaceAll(
            run -> {
              byte[] units = Transfer.base64(run.group(1).getBytes(ISO_8859_1));
              return run.group(1).isEmpty()
                  ? "+"
                  : Matcher.quoteReplacement(new String(units, 0, units.length & ~1, UTF_16BE));
            });
  }

  private static boolean startsWith(byte[] bytes, int... mark) {
    for (int i = 0; i < mark.length; i++) {
      if (i == bytes.length || bytes[i] != (byte) mark[i]) {
        return false;
      }
    }
    return true;
  }

  private static Map<String, String> meanings() {
    Map<String, String> meant = new HashMap<>();
    for (String line : MISLABELLED.lines().toList()) {
      String[] words = line.split(" +", -1);
      for (int i = 1; i < words.length; i++) {
        meant.put(words[i], words[0]);
      }
    }
    return Map.copyOf(meant);
  }
}
