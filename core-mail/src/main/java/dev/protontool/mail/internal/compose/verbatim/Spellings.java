package dev.protontool.mail.internal.compose.verbatim;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.internal.mime.Uuencoded;
import dev.protontool.safety.ToolException;
import java.util.List;
import java.util.stream.Stream;

/** What a text says in ways that are lost once its blanks and invisible characters are gone. */
public final class Spellings {
  private static final int FIRST_TAG = 0xE0000;

  private Spellings() {}

  /** The text, what its tag characters spell, and what is uuencoded in it. */
  public static Stream<String> of(String text) {
    return Stream.concat(Stream.of(text, tagged(text)), uuencoded(text).stream());
  }

  private static String tagged(String text) {
    StringBuilder spelled = new StringBuilder();
    text.codePoints()
        .filter(c -> c >= FIRST_TAG && c < FIRST_TAG + 0x7F)
        .forEach(tag -> spelled.appendCodePoint(tag - FIRST_TAG));
    return spelled.toString();
  }

  private static List<String> uuencoded(String text) {
    if (!text.contains("begin ")) {
      return List.of();
    }
    try {
      return Uuencoded.filesIn(text.replaceAll("(?m)^[ >]++(?=begin |end\\b)", "").getBytes(UTF_8))
          .stream()
          .map(file -> new String(file.bytes, UTF_8))
          .toList();
    } catch (ToolException damaged) {
      return List.of();
    }
  }
}
