package dev.protontool.sandbox.internal.imap;

import static java.nio.charset.StandardCharsets.UTF_16BE;

import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** IMAP's encoding of mailbox names. */
final class ModifiedUtf7 {
  private static final Pattern TO_SHIFT = Pattern.compile("&|[^ -~]+");
  private static final Pattern SHIFTED = Pattern.compile("&([A-Za-z0-9+,]*)-");

  private ModifiedUtf7() {}

  static String encode(String name) {
    return TO_SHIFT.matcher(name).replaceAll(run -> "&" + shift(run.group()) + "-");
  }

  /** Raw UTF-8 and a bare ampersand are refused. */
  static String decode(String octets) {
    String name =
        SHIFTED.matcher(octets).replaceAll(run -> Matcher.quoteReplacement(unshift(run.group(1))));
    if (!encode(name).equals(octets)) {
      throw Refusal.no("utf7: invalid UTF-7");
    }
    return name;
  }

  private static String shift(String run) {
    byte[] bytes = run.equals("&") ? new byte[0] : run.getBytes(UTF_16BE);
    return Base64.getEncoder().withoutPadding().encodeToString(bytes).replace('/', ',');
  }

  private static String unshift(String run) {
    if (run.length() % 4 == 1) {
      throw Refusal.no("utf7: invalid UTF-7");
    }
    return run.isEmpty()
        ? "&"
        : new String(Base64.getDecoder().decode(run.replace(',', '/')), UTF_16BE);
  }
}
