package dev.protontool.pass.internal.fields;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.apache.commons.codec.binary.Base32;

/** The codes of one seed, as in RFC 6238. pass-cli gives only the present one, and not its end. */
public final class Totp {
  private final byte[] seed;
  private final String algorithm;
  private final int digits;
  private final int period;

  /** Takes an otpauth URI, or a bare seed. */
  Totp(Secret stored) {
    String text = stored.reveal().strip();
    boolean isUri = text.toLowerCase(Locale.ROOT).startsWith("otpauth://totp");
    String letters = (isUri ? parameter(text, "secret", "") : text).replaceAll("[\\s_=-]", "");
    String options = isUri ? text : "";
    algorithm = parameter(options, "algorithm", "SHA1").toUpperCase(Locale.ROOT).replace("-", "");
    digits = number(parameter(options, "digits", "6"), 10);
    period = number(parameter(options, "period", "30"), 86_400);
    if (!letters.matches("[A-Za-z2-7]{2,}") || !algorithm.matches("SHA(1|256|512)")) {
      throw unusable();
    }
    seed = new Base32().decode(letters.toUpperCase(Locale.ROOT));
  }

  /** In seconds. */
  public int period() {
    return period;
  }

  public long stepAt(Instant time) {
    return time.getEpochSecond() / period;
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

  private static String parameter(String uri, String name, String fallback) {
    Matcher found = Pattern.compile("(?i)[?&]" + name + "=([^&#]+)").matcher(uri);
    try {
      return found.find() ? URLDecoder.decode(found.group(1), UTF_8) : fallback;
    } catch (IllegalArgumentException quotesTheSeed) {
      throw unusable();
    }
  }

  private static int number(String text, int most) {
    if (!text.matches("[1-9][0-9]{0,4}") || Integer.parseInt(text) > most) {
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
