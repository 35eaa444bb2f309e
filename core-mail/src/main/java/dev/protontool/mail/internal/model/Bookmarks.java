package dev.protontool.mail.internal.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/** Opaque cursors and checkpoints, which notice a typing mistake or use for another purpose. */
public final class Bookmarks {
  private static final int CHECK_LENGTH = 8;

  private Bookmarks() {}

  /** Only the last field may hold a space. */
  public static String write(String purpose, List<?> fields) {
    String joined = fields.stream().map(String::valueOf).collect(Collectors.joining(" "));
    String body = Base64.getUrlEncoder().withoutPadding().encodeToString(joined.getBytes(UTF_8));
    return body + check(purpose, body);
  }

  /** The fields, or empty unless this was written for the same purpose with so many. */
  public static Optional<List<String>> read(String purpose, String bookmark, int count) {
    String typed = bookmark.strip();
    String body = typed.substring(0, Math.max(0, typed.length() - CHECK_LENGTH));
    if (!typed.equals(body + check(purpose, body))) {
      return Optional.empty();
    }
    String joined = new String(Base64.getUrlDecoder().decode(body), UTF_8);
    return Optional.of(List.of(joined.split(" ", count))).filter(fields -> fields.size() == count);
  }

  private static String check(String purpose, String body) {
    CRC32 sum = new CRC32();
    sum.update((purpose + "\n" + body).getBytes(UTF_8));
    return "%08x".formatted(sum.getValue());
  }
}
