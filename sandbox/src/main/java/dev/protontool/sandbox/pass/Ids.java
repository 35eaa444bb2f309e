package dev.protontool.sandbox.pass;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

/** IDs shaped like Proton's: 88 characters, the last two being {@code ==}. */
final class Ids {
  private Ids() {}

  static String of(String seed) {
    try {
      return Base64.getUrlEncoder()
          .encodeToString(MessageDigest.getInstance("SHA-512").digest(seed.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
