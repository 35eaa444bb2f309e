package dev.protontool.sandbox.pass;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Six-digit codes with SHA-1 and a period of 30 seconds, as in RFC 6238. */
final class TotpCode {
  private static final String BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
  private static final Pattern SEED =
      Pattern.compile("(?:otpauth://.*[?&]secret=)?([A-Z2-7]{8,})(?:&.*)?");

  private TotpCode() {}

  static String at(Instant time, String stored) {
    Matcher seed = SEED.matcher(stored);
    if (!seed.matches()) {
      throw Exit.error("Failed to parse TOTP content.", stored);
    }
    try {
      Mac mac = Mac.getInstance("HmacSHA1");
      mac.init(new SecretKeySpec(decode(seed.group(1)), "HmacSHA1"));
      byte[] hash = mac.doFinal(ByteBuffer.allocate(8).putLong(time.getEpochSecond() / 30).array());
      int number = ByteBuffer.wrap(hash).getInt(hash[hash.length - 1] & 0xf) & Integer.MAX_VALUE;
      return String.format(Locale.ROOT, "%06d", number % 1_000_000);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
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
