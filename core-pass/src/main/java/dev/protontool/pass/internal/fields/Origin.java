package dev.protontool.pass.internal.fields;

import java.net.IDN;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A web origin: scheme, host and port, compared as a browser compares them. */
public record Origin(String scheme, String host, int port) {
  private static final Pattern URL =
      Pattern.compile(
          "(?:(?<scheme>https?)://(?:[^/?#\\\\]*@)?)?(?<host>[\\p{L}\\p{M}\\p{N}._-]+|\\[[0-9a-f:.]+])(?::(?<port>[0-9]{1,5}))?(?:[/?#].*)?",
          Pattern.CASE_INSENSITIVE);

  /** Java's IDN maps these to other letters, where browsers keep them: two different hosts. */
  private static final Pattern MAPPED_WRONGLY = Pattern.compile("[ßẞς]");

  @Override
  public String toString() {
    return scheme + "://" + host + (port == defaultPort(scheme) ? "" : ":" + port);
  }

  /** People save "shop.example", which means HTTPS. */
  static Optional<Origin> parse(String url) {
    Matcher parts = URL.matcher(url.strip());
    if (!parts.matches()) {
      return Optional.empty();
    }
    String scheme =
        Objects.requireNonNullElse(parts.group("scheme"), "https").toLowerCase(Locale.ROOT);
    String host = parts.group("host");
    int port =
        parts.group("port") == null ? defaultPort(scheme) : Integer.parseInt(parts.group("port"));
    try {
      String ascii = MAPPED_WRONGLY.matcher(host).find() ? host : IDN.toASCII(host);
      return Optional.of(new Origin(scheme, ascii.toLowerCase(Locale.ROOT), port));
    } catch (IllegalArgumentException notAHost) {
      return Optional.empty();
    }
  }

  private static int defaultPort(String scheme) {
    return scheme.equals("http") ? 80 : 443;
  }
}
