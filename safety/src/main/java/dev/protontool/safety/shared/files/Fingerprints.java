package dev.protontool.safety.shared.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;

/** What state files keep in place of text: the start of its SHA-256, in Base64. */
public final class Fingerprints {
  private static final int WHOLE = 32;

  private Fingerprints() {}

  public static String of(byte[] content) {
    return of(content, WHOLE);
  }

  public static String of(String text) {
    return of(text, WHOLE);
  }

  public static String of(String text, int bytes) {
    return of(text.getBytes(UTF_8), bytes);
  }

  /** As programs that show certificates write it. */
  public static String inHex(byte[] content) {
    return HexFormat.ofDelimiter(":").withUpperCase().formatHex(sha256(content));
  }

  private static String of(byte[] content, int bytes) {
    return Base64.getUrlEncoder()
        .withoutPadding()
        .encodeToString(Arrays.copyOf(sha256(content), bytes));
  }

  private static byte[] sha256(byte[] content) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(content);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
