package dev.protontool.pass.internal.fields;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.apache.commons.codec.binary.Base32;

/** The codes of one seed, as in RFC 6238. pass-cli gives only the present one, and not its end. */
public final class Totp {
  private static final Pattern ANY_URI = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:");
  private static final Pattern TOTP_URI = Pattern.compile("(?i)otpauth://totp[/?]");

  private final byte[] seed;
  private final String algorithm;
  private final int digits;
  private final int period;

  /**
   * Takes an otpauth URI or a bare seed, and reads it as Proton does, so the codes are the same.
   */
  Totp(Secret stored) {
    String text = stored.reveal().strip();
    boolean isUri = ANY_URI.matcher(text).lookingAt();
    if (isUri && !TOTP_URI.matcher(text).lookingAt()) {
      throw unusable();
    }
    String uri = isUri ? text : "";
    algorithm = option(uri, "algorithm", "SHA1").toUpperCase(Locale.ROOT).replace("-", "");
    digits = number(option(uri, "digits", "6"), 10);
    period = number(option(uri, "period", "30"), 86_400);
    seed = bytesOf(isUri ? parameter(uri, "(?i:secret)", "") : text.replaceAll("(?U)\\s", ""));
    if (seed.length == 0 || !algorithm.matches("SHA(1|256|512)")) {
      throw unusable();
    }
  }

  /** In seconds. */
  public int period() {
    return period;
  }

  public long stepAt(Instant time) {
    return time.getEpochSecond() / period;
  }

  /** Sites take a code for one period past its own, to allow for clocks that differ. */
  public Duration acceptedFor(Instant time) {
    return Duration.between(time, Instant.ofEpochSecond((stepAt(time) + 2) * period));
  }

  public String code(long step) {
    try {
      Mac mac = Mac.getInstance("Hmac" + algorithm);
      mac.init(new SecretKeySpec(seed, mac.getAlgorithm()));
      byte[] hash = mac.doFinal(ByteBuffer.allocate(Long.BYTES).putLong(step).array());
      int number = ByteBuffer.wrap(hash).getInt(hash[hash.length - 1] & 0xf) & Integer.MAX_VALUE;
      return String.format(Locale.ROOT, "%010d", number).substring(10 - digits);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A seed that is not base32 is its own bytes. Bits that fill no last byte are dropped. */
  private static byte[] bytesOf(String secret) {
    String letters =
        Ascii.toUpperCase(CharMatcher.is('=').trimTrailingFrom(secret.replaceAll("[ _-]", "")));
    return letters.matches("[A-Z2-7]*")
        ? Arrays.copyOf(new Base32().decode(letters), letters.length() * 5 / 8)
        : letters.getBytes(UTF_8);
  }

  /** Some exporters write null for an option that they lack. */
  private static String option(String uri, String name, String fallback) {
    String value = parameter(uri, name, fallback);
    return value.equals("null") ? fallback : value;
  }

  private static String parameter(String uri, String name, String fallback) {
    try {
      return Pattern.compile("[?&]" + name + "=([^&#]+)")
          .matcher(uri)
          .results()
          .reduce((earlier, later) -> later)
          .map(found -> URLDecoder.decode(found.group(1), UTF_8))
          .orElse(fallback);
    } catch (IllegalArgumentException quotesTheSeed) {
      throw unusable();
    }
  }

  private static int number(String text, int most) {
    if (!text.matches("0*[1-9][0-9]{0,4}") || Integer.parseInt(text) > most) {
      throw unusable();
    }
    return Integer.parseInt(text);
  }

  private static ToolException unusable() {
    return new ToolException(
        ErrorCode.FAILED,
        "No code can be made from this field. Check the item's two-factor key in Proton Pass.");
  }
}
