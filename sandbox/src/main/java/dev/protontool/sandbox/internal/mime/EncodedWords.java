package dev.protontool.sandbox.internal.mime;

import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** RFC 2047 words. */
public final class EncodedWords {
  private static final Pattern WORD =
      Pattern.compile("=\\?([^?\\s]++)\\?([bBqQ])\\?([^?]*+)\\?=(?:\\s++(?==\\?))?");
  private static final HexFormat ESCAPES = HexFormat.of().withPrefix("=").withUpperCase();
  private static final int MAX_PAYLOAD = 63;

  private EncodedWords() {}

  /** Q-encodes text that is not plain ASCII, as Bridge does. */
  public static String encode(String text) {
    if (text.chars().allMatch(c -> c >= ' ' && c <= '~')) {
      return text;
    }
    List<String> payloads = new ArrayList<>();
    StringBuilder payload = new StringBuilder();
    for (int codePoint : text.codePoints().toArray()) {
      String piece = escape(codePoint);
      if (payload.length() + piece.length() > MAX_PAYLOAD) {
        payloads.add(payload.toString());
        payload.setLength(0);
      }
      payload.append(piece);
    }
    payloads.add(payload.toString());
    return "=?utf-8?q?" + String.join("?= =?utf-8?q?", payloads) + "?=";
  }

  /** Replaces each word with its UTF-8 octets. A damaged word stays as written. */
  public static String decode(String octets) {
    return WORD.matcher(octets).replaceAll(word -> Matcher.quoteReplacement(decodeWord(word)));
  }

  private static String escape(int codePoint) {
    String character = Character.toString(codePoint);
    if (codePoint < 128
        && (Character.isLetterOrDigit(codePoint) || codePoint == '-' || codePoint == '.')) {
      return character;
    }
    return codePoint == ' ' ? "_" : ESCAPES.formatHex(Octets.bytes(Octets.fromText(character)));
  }

  private static String decodeWord(MatchResult word) {
    try {
      String plain =
          word.group(2).equalsIgnoreCase("q")
              ? Octets.unescapeHex(word.group(3).replace('_', ' '), '=')
              : Octets.of(Base64.getMimeDecoder().decode(word.group(3)));
      return Octets.recode(plain, word.group(1));
    } catch (IllegalArgumentException badBase64) {
      return word.group();
    }
  }
}
