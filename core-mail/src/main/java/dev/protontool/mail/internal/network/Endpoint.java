package dev.protontool.mail.internal.network;

import dev.protontool.safety.shared.pins.CertificatePins;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A server, and how TLS to it is set up. There is no plaintext mode.
 *
 * @param settingPrefix what its settings start with, for errors that name them
 * @param implicitTls TLS from the first byte, rather than after STARTTLS
 * @param verified whether the certificate and host name are checked
 * @param pins what checks the certificate on loopback instead
 */
public record Endpoint(
    String settingPrefix,
    String host,
    int port,
    boolean implicitTls,
    boolean verified,
    CertificatePins pins,
    Duration timeout) {
  private static final Pattern HOST = Pattern.compile("[a-z0-9._-]+|[0-9a-f]*(:[0-9a-f.]*){2,7}");

  /** Literals only: whoever answers DNS could point any other name at loopback, then away. */
  private static final Pattern LOOPBACK =
      Pattern.compile("localhost|127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|::1|(0:){7}1");

  public static Endpoint imap(Settings settings) {
    return read(settings, "PROTON_IMAP", 1143, 993);
  }

  public static Endpoint smtp(Settings settings) {
    return read(settings, "PROTON_SMTP", 1025, 465);
  }

  private static Endpoint read(Settings settings, String prefix, int usualPort, int tlsPort) {
    Setting hostKey = Setting.valueOf(prefix + "_HOST");
    String host = plain(settings.text(hostKey).orElse("127.0.0.1"));
    if (!HOST.matcher(host).matches()) {
      throw settings.invalid(hostKey, "a host name or IP address, with no port or scheme");
    }
    int port = settings.integer(Setting.valueOf(prefix + "_PORT"), usualPort, 1, 65_535);
    boolean implicitTls =
        settings.choice(
            Setting.valueOf(prefix + "_SECURITY"),
            "auto",
            Map.of("auto", port == tlsPort, "ssl", true, "starttls", false));
    boolean exempt =
        LOOPBACK.matcher(host).matches()
            || settings.words(Setting.PROTON_TLS_INSECURE_HOSTS).stream()
                .anyMatch(named -> plain(named).equals(host));
    int seconds = settings.integer(Setting.PROTON_TIMEOUT_SECONDS, 30, 1, 3600);
    return new Endpoint(
        prefix,
        host,
        port,
        implicitTls,
        !exempt,
        new CertificatePins(settings),
        Duration.ofSeconds(seconds));
  }

  private static String plain(String host) {
    return host.toLowerCase(Locale.ROOT).replaceAll("^\\[(.*)]$", "$1");
  }

  public boolean isLoopback() {
    return LOOPBACK.matcher(host).matches();
  }

  @Override
  public String toString() {
    return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
  }
}
