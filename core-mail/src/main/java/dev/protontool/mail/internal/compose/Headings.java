package dev.protontool.mail.internal.compose;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.Address;
import jakarta.mail.internet.MimeUtility;
import java.io.UnsupportedEncodingException;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes header lines. Whatever is not plain words is encoded, so no text can become syntax. */
final class Headings {
  /** Also what a reader would decode or unescape if it were left as it is. */
  private static final Pattern NEEDS_ENCODING = Pattern.compile("[^ -~]|\\\\|=\\?|\\S{70}");

  private static final Pattern PIECE = Pattern.compile(".{1,45}");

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
            ? encoded(name)
            : MimeUtility.quote(name, "()<>@,;:\\\".[]");
    return phrase + " <" + entry.address() + ">";
  }

  /** Angus Mail leaves ASCII as it is, even where a reader would decode it. */
  private static String encoded(String text) {
    if (text.chars().anyMatch(c -> c > '~')) {
      try {
        return MimeUtility.encodeWord(text, "utf-8", "B");
      } catch (UnsupportedEncodingException e) {
        throw new IllegalStateException("every Java has UTF-8", e);
      }
    }
    return PIECE
        .matcher(text)
        .results()
        .map(
            piece ->
                "=?utf-8?b?"
                    + Base64.getEncoder().encodeToString(piece.group().getBytes(UTF_8))
                    + "?=")
        .collect(Collectors.joining(" "));
  }
}
