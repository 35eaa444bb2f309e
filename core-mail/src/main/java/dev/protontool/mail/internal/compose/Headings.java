package dev.protontool.mail.internal.compose;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.safety.Address;
import jakarta.mail.internet.MimeUtility;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes header lines. Whatever is not plain words is encoded, so no text can become syntax. */
final class Headings {
  /** Also what a reader would decode or unescape if it were left as it is. */
  private static final Pattern NEEDS_ENCODING = Pattern.compile("[^ -~]|\\\\|=\\?|\\S{70}");

  /** Of the 75 characters that an encoded word may have, those that are not its frame. */
  private static final int ROOM = 63;

  /** A word of this many bytes fits on the line of any header's name. */
  private static final int BYTES_PER_PIECE = 39;

  private final StringBuilder lines = new StringBuilder();

  static String oneLine(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ").strip();
  }

  /** Adds a header whose value is already valid syntax, unless it is empty. */
  Headings raw(String name, String value) {
    if (!value.isEmpty()) {
      lines
          .append(name)
          .append(": ")
          .append(MimeUtility.fold(name.length() + 2, oneLine(value)))
          .append("\r\n");
    }
    return this;
  }

  Headings text(String name, String text) {
    return raw(name, NEEDS_ENCODING.matcher(text).find() ? encoded(text) : text);
  }

  Headings addresses(String name, List<Address> entries) {
    return raw(name, entries.stream().map(Headings::address).collect(Collectors.joining(", ")));
  }

  @Override
  public String toString() {
    return lines.toString();
  }

  private static String address(Address entry) {
    String name = entry.name();
    if (name.isEmpty()) {
      return entry.address();
    }
    String phrase =
        NEEDS_ENCODING.matcher(name).find()
            ? oneWord(name).orElseGet(() -> encoded(name))
            : MimeUtility.quote(name, "()<>@,;:\\\".[]");
    return phrase + " <" + entry.address() + ">";
  }

  /** Some readers put a space between the words of a name. */
  private static Optional<String> oneWord(String name) {
    StringBuilder quoted = new StringBuilder();
    for (byte b : name.getBytes(UTF_8)) {
      quoted.append(
          b == ' '
              ? "_"
              : b > 0 && Character.isLetterOrDigit(b)
                  ? Character.toString(b)
                  : "=%02X".formatted(b));
    }
    return Stream.of("q?" + quoted, "b?" + base64(name))
        .filter(word -> word.length() - 2 <= ROOM)
        .findFirst()
        .map(word -> "=?utf-8?" + word + "?=");
  }

  /** Angus Mail halves a text until it fits, and leaves ASCII that a reader would decode. */
  private static String encoded(String text) {
    StringJoiner words = new StringJoiner(" ");
    for (int at = 0; at < text.length(); ) {
      String piece =
          Fitting.start(
              BYTES_PER_PIECE,
              text.substring(at, Math.min(text.length(), at + 2 * BYTES_PER_PIECE)));
      words.add("=?utf-8?b?" + base64(piece) + "?=");
      at += piece.length();
    }
    return words.toString();
  }

  private static String base64(String text) {
    return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
  }
}
