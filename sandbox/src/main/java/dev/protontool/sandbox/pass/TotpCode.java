package dev.protontool.sandbox.pass;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Codes as in RFC 6238, from a key that is read as Proton reads it. */
final class TotpCode {
  private static final String BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

  private TotpCode() {}

  static String at(Instant time, String stored) {
    Map<String, String> query = query(stored);
    String seed =
        query
            .getOrDefault("secret", "")
            .replaceAll("[ _-]", "")
            .replaceFirst("=+$", "")
            .toUpperCase(Locale.ROOT);
    try {
      int digits = Integer.parseInt(query.getOrDefault("digits", "6"));
      long step = time.getEpochSecond() / Integer.parseInt(query.getOrDefault("period", "30"));
      Mac mac = Mac.getInstance("Hmac" + query.getOrDefault("algorithm", "SHA1"));
      mac.init(
          new SecretKeySpec(
              seed.matches("[A-Z2-7]*") ? decode(seed) : seed.getBytes(UTF_8), mac.getAlgorithm()));
      byte[] hash = mac.doFinal(ByteBuffer.allocate(8).putLong(step).array());
      int number = ByteBuffer.wrap(hash).getInt(hash[hash.length - 1] & 0xf) & Integer.MAX_VALUE;
      return String.format(Locale.ROOT, "%09d", number % 1_000_000_000).substring(9 - digits);
    } catch (GeneralSecurityException | RuntimeException e) {
      throw Exit.error("Failed to parse TOTP content.", stored);
    }
  }

  /** What is no URI is all secret. The word null stands for an option's default. */
  private static Map<String, String> query(String stored) {
    if (!stored.matches("(?s)[A-Za-z][A-Za-z0-9+.-]*:.*")) {
      return Map.of("secret", stored.replaceAll("\\s", ""));
    }
    Map<String, String> query = new HashMap<>();
    if (stored.matches("(?is)otpauth://totp[/?].*")) {
      Pattern.compile("[?&](\\w+)=([^&#]*)")
          .matcher(stored)
          .results()
          .filter(pair -> pair.group(1).equals("secret") || !pair.group(2).equals("null"))
          .forEach(pair -> query.put(pair.group(1), URLDecoder.decode(pair.group(2), UTF_8)));
    }
    return query;
  }

  private static byte[] decode(String letters) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    int pending = 0;
    int bits = 0;
    for (int i = 0; i < letters.length(); i++) {
      pending = (pending << 5) | BASE32.indexOf(letters.charAt(i));
      bits += 5;
      if (bits >= 8) {
        bits -= 8;
        bytes.write(pending >> bits);
      }
    }
    return bytes.toByteArray();
  }
}
