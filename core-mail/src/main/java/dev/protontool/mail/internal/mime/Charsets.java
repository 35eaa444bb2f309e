package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.jspecify.annotations.Nullable;

/** The one way from bytes to text, for bodies, headers and files. No label ever fails. */
public final class Charsets {
  /** What senders really use, then the labels that they give it. */
  private static final String MISLABELLED =
      """
      windows-1252        iso-8859-1 iso8859-1 iso_8859-1 latin1 latin-1
      windows-1254        iso-8859-9 latin5
      x-windows-874       tis-620 iso-8859-11 windows-874 cp874
      ISO-8859-6          iso-8859-6-i iso-8859-6-e
      ISO-8859-8          iso-8859-8-i iso-8859-8-e
      GB18030             gb2312 gb_2312-80 gbk x-gbk cp936 euc-cn chinese
      x-MS950-HKSCS       big5 big-5 big5-hkscs x-x-big5 cn-big5 cp950
      windows-31j         shift_jis shift-jis sjis x-sjis ms_kanji cp932
      x-windows-iso2022jp iso-2022-jp csiso2022jp cp50220 cp50221
      x-eucJP-Open        euc-jp x-euc-jp
      x-windows-949       ks_c_5601-1987 ks_c_5601-1989 ks_c_5601 ksc5601 euc-kr korean cp949
      x-MacRoman          macintosh mac x-mac-roman
      x-MacCyrillic       x-mac-cyrillic
      none                us-ascii ascii ansi_x3.4-1968 default utf-16 unicode
      """;

  /** What mail and exports are written in when they do not say. */
  private static final Pattern LEFT_UNLABELLED =
      Pattern.compile(
          "UTF-(8|16.E)|(x-)?windows-.*|KOI8-.|ISO-8859-2|GB18030|x-MS950-HKSCS|x-eucJP-Open");

  private static final Map<String, String> MEANT = meanings();
  private static final Charset WESTERN = Charset.forName("windows-1252");
  private static final Pattern UTF_7_RUN = Pattern.compile("\\+([A-Za-z0-9+/]*)-?");
  private static final int SAMPLE_BYTES = 16 << 10;
  private static final byte ESCAPE = 0x1B;

  /** Its model is loaded by the first text that is neither labelled nor UTF-8. */
  private static final class Detector {
    static final MojibusterEncodingDetector ONE = load();

    private static MojibusterEncodingDetector load() {
      try {
        return new MojibusterEncodingDetector();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private Charsets() {}

  public static String decode(byte[] bytes, @Nullable String label) {
    if (isUtf7(label)) {
      return utf7(new String(bytes, ISO_8859_1));
    }
    // Most mail says that it is UTF-8 and is, which one pass shows.
    String text = UTF_8.equals(named(label)) ? new String(bytes, UTF_8) : null;
    if (text == null
        || text.indexOf('\uFFFD') >= 0
        || text.indexOf(0) >= 0
        || text.indexOf(ESCAPE) >= 0) {
      text = new String(bytes, of(bytes, label));
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** A header is UTF-8 wherever it can be, since its body's label is only a hint. */
  static String decodeHeader(byte[] bytes, @Nullable String bodyLabel) {
    Charset hinted = named(bodyLabel);
    return decode(
        bytes,
        hinted == null || isValid(bytes, UTF_8) || hinted.name().matches("UTF.*|.*2022.*")
            ? null
            : bodyLabel);
  }

  /**
   * For a guard: what {@link #decode} reads, and the plain readings that a label, mark or stray
   * escape would talk it out of. Readers, since a large file does not fit the heap as text.
   */
  public static Stream<Reader> everyReading(byte[] bytes, @Nullable String label) {
    Stream<Reader> readings =
        Stream.of(UTF_8, WESTERN, of(bytes, label), Objects.requireNonNullElse(named(label), UTF_8))
            .distinct()
            .map(charset -> new InputStreamReader(new ByteArrayInputStream(bytes), charset));
    return isUtf7(label)
        ? Stream.concat(readings, Stream.of(new StringReader(decode(bytes, label))))
        : readings;
  }

  /** For bytes that say nothing of their charset. */
  public static Charset guess(byte[] bytes) {
    return of(bytes, null);
  }

  /** Whether a label names a charset, rather than saying that its sender did not know. */
  public static boolean isTelling(@Nullable String label) {
    return named(label) != null || isUtf7(label);
  }

  private static Charset of(byte[] bytes, @Nullable String label) {
    if (startsWith(bytes, 0xEF, 0xBB, 0xBF)) {
      return UTF_8;
    }
    if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)) {
      return UTF_16;
    }
    Charset named = named(label);
    boolean claimsUtf8 = UTF_8.equals(named);
    if (named != null && !claimsUtf8 && !isSingleByte(named)) {
      return named;
    }
    int firstOdd = 0;
    while (firstOdd < bytes.length && bytes[firstOdd] > 0 && bytes[firstOdd] != ESCAPE) {
      firstOdd++;
    }
    // UTF-16 and ISO-2022 can be well-formed UTF-8 too, and begin with a byte that is not.
    if (firstOdd == bytes.length || (bytes[firstOdd] < 0 && isValid(bytes, UTF_8))) {
      return UTF_8;
    }
    if (named != null && bytes[firstOdd] < 0 && (!claimsUtf8 || isMostlyUtf8(bytes, firstOdd))) {
      return named;
    }
    return Detector.ONE.detect(sample(bytes, firstOdd)).stream()
        .flatMap(found -> Stream.ofNullable(named(found.getCharset().name())))
        .filter(found -> LEFT_UNLABELLED.matcher(found.name()).matches() && isValid(bytes, found))
        .findFirst()
        .orElseGet(() -> isValid(bytes, UTF_8) ? UTF_8 : WESTERN);
  }

  private static byte[] sample(byte[] bytes, int around) {
    int start = Math.max(0, around - 200) & ~3;
    return Arrays.copyOfRange(bytes, start, Math.min(bytes.length, start + SAMPLE_BYTES));
  }

  public static boolean isValid(byte[] bytes, Charset charset) {
    CharsetDecoder decoder = charset.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(Math.min(bytes.length + 2, 4096));
    CoderResult result;
    do {
      result = decoder.decode(in, out.clear(), true);
    } while (result.isOverflow());
    return !result.isError();
  }

  /** A list's footer in another charset does not make the label wrong. */
  private static boolean isMostlyUtf8(byte[] bytes, int around) {
    return new String(sample(bytes, around), UTF_8)
            .chars()
            .map(c -> c < 0x80 ? 0 : c == '\uFFFD' ? -1 : 1)
            .sum()
        >= 0;
  }

  private static boolean isSingleByte(Charset charset) {
    return charset.canEncode() && charset.newEncoder().maxBytesPerChar() == 1;
  }

  private static boolean isUtf7(@Nullable String label) {
    return label != null && label.strip().toLowerCase(Locale.ROOT).endsWith("utf-7");
  }

  private static @Nullable Charset named(@Nullable String label) {
    String name = label == null ? "none" : label.strip().toLowerCase(Locale.ROOT);
    String meant = MEANT.getOrDefault(name, name);
    try {
      return meant.equals("none") ? null : Charset.forName(meant);
    } catch (IllegalArgumentException unknown) {
      return null;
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
