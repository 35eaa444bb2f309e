package dev.protontool.pass.internal.sites;

import com.google.common.net.InternetDomainName;
import java.net.IDN;
import java.util.List;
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

  public boolean isEncrypted() {
    return scheme.equals("https");
  }

  /** The first label of the site: "shop" for accounts.shop.co.uk. */
  public String name() {
    return InternetDomainName.isValid(host) ? site().replaceFirst("\\..*", "") : host;
  }

  /** What one owner holds, by the Public Suffix List. An IP address or a suffix is its own site. */
  String site() {
    if (!InternetDomainName.isValid(host)) {
      return host;
    }
    InternetDomainName name = InternetDomainName.from(host);
    if (name.hasPublicSuffix()) {
      return name.isPublicSuffix() ? host : name.topPrivateDomain().toString();
    }
    // The list's own rule for a top-level domain that it does not name.
    List<String> labels = name.parts();
    return String.join(".", labels.subList(Math.max(0, labels.size() - 2), labels.size()));
  }

  String hostWithoutWww() {
    return host.equals("www." + site()) ? site() : host;
  }

  /** Pass fills neither an HTTPS login into plain HTTP, nor any on a port that it lacks. */
  boolean isAsSafeAs(Origin saved) {
    return (isEncrypted() || !saved.isEncrypted())
        && (port == defaultPort(scheme) || port == saved.port);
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
