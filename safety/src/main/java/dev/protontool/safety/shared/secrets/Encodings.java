package dev.protontool.safety.shared.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.shared.text.Invisible;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a text says if parts of it are Base64, hexadecimal or URL-encoded. */
final class Encodings {
  /** Eight bytes, the shortest secret, in Base64. */
  private static final int SHORTEST_RUN = 11;

  private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");
  private static final String SEXTETS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  private static final int OTHER = -1;

  /** What stands inside a run without ending it: a quotation mark, or the separator of a dump. */
  private static final int SKIPPED = -2;

  private static final int[] BASE64 = digits(SEXTETS, SEXTETS.replace("+/", "-_"), ">");
  private static final int[] HEX = digits("0123456789abcdef", "0123456789ABCDEF", ">:,-");

  private Encodings() {}

  /** Takes and gives text without layout. */
  static Stream<String> decodedFrom(String bare) {
    // In a form's encoding a plus is a space, which a bare secret is without.
    List<String> unescaped =
        Stream.of(bare, bare.replace("+", "")).map(Encodings::unescaped).distinct().toList();
    Stream<String> binary =
        Stream.of(bare, unescaped.get(0))
            .distinct()
            .flatMap(
                text ->
                    Stream.concat(
                        decoded(text, BASE64, 6),
                        decoded(text.replace("0x", "").replace("\\x", ""), HEX, 4)));
    return Stream.concat(unescaped.stream().filter(text -> !text.equals(bare)), binary)
        .map(Invisible::withoutLayout);
  }

  private static String unescaped(String text) {
    return text.indexOf('%') < 0
        ? text
        : ESCAPES
            .matcher(text)
            .replaceAll(
                run ->
                    Matcher.quoteReplacement(
                        new String(HexFormat.of().parseHex(run.group().replace("%", "")), UTF_8)));
  }

  /** Where an encoding starts within a run is unknown, so every alignment is read. */
  private static Stream<String> decoded(String text, int[] alphabet, int bitsPerDigit) {
    byte[] digits = longRuns(text, alphabet);
    return IntStream.range(0, digits.length == 0 ? 0 : bitsPerDigit == 6 ? 4 : 2)
        .mapToObj(
            first -> {
              byte[] bytes = new byte[digits.length];
              int length = 0;
              for (int i = first, bits = 0, held = 0; i < digits.length; i++) {
                bits = bits << bitsPerDigit | digits[i];
                held += bitsPerDigit;
                if (held >= 8) {
                  held -= 8;
                  bytes[length++] = (byte) (bits >> held);
                }
              }
              return new String(bytes, 0, length, UTF_8);
            });
  }

  /** The digits of the runs that could hold a secret, end to end. */
  private static byte[] longRuns(String text, int[] alphabet) {
    byte[] digits = new byte[text.length()];
    int length = 0;
    int runStart = 0;
    for (int i = 0; i <= text.length(); i++) {
      int digit = i < text.length() && text.charAt(i) < 0x80 ? alphabet[text.charAt(i)] : OTHER;
      if (digit >= 0) {
        digits[length++] = (byte) digit;
      } else if (digit == OTHER) {
        length = length - runStart < SHORTEST_RUN ? runStart : length;
        runStart = length;
      }
    }
    return Arrays.copyOf(digits, length);
  }

  private static int[] digits(String alphabet, String variant, String skipped) {
    int[] table = new int[0x80];
    Arrays.fill(table, OTHER);
    skipped.chars().forEach(c -> table[c] = SKIPPED);
    for (int i = 0; i < alphabet.length(); i++) {
      table[alphabet.charAt(i)] = i;
      table[variant.charAt(i)] = i;
    }
    return table;
  }
}
