package dev.protontool.pass.internal.install;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLSocketFactory;

/** Fetches over HTTPS from one host, redirects included. */
final class Downloads {
  private static final int MAX_REDIRECTS = 5;
  private static final int TIMEOUT_MILLIS = 30_000;

  private final URI manifest;
  private final SSLSocketFactory sockets;

  /** Only tests give another address than Proton's. */
  Downloads(URI manifest, SSLSocketFactory sockets) {
    this.manifest = manifest;
    this.sockets = sockets;
  }

  static Downloads fromProton() {
    return new Downloads(
        URI.create("https://proton.me/download/pass-cli/versions.json"),
        HttpsURLConnection.getDefaultSSLSocketFactory());
  }

  URI manifest() {
    return manifest;
  }

  boolean isTrusted(URI url) {
    return "https".equalsIgnoreCase(url.getScheme())
        && manifest.getHost().equalsIgnoreCase(url.getHost())
        && port(url) == port(manifest)
        && url.getRawUserInfo() == null;
  }

  byte[] fetch(String address, int limit, Progress progress) {
    try {
      URI url = manifest.resolve(new URI(address));
      for (int hops = 0; hops <= MAX_REDIRECTS; hops++) {
        HttpsURLConnection connection = open(url);
        try {
          int status = connection.getResponseCode();
          String next = connection.getHeaderField("Location");
          if (status == HttpURLConnection.HTTP_OK) {
            return body(connection, limit, progress);
          }
          if (status / 100 != 3 || next == null) {
            throw Installer.untouched(
                ErrorCode.UNREACHABLE,
                manifest.getHost() + " answered with status " + status + ". Try again later.");
          }
          url = url.resolve(new URI(next));
        } finally {
          connection.disconnect();
        }
      }
      throw Installer.untouched(
          ErrorCode.FAILED, "The download was redirected too often. Try again later.");
    } catch (URISyntaxException e) {
      throw foreign();
    } catch (IOException e) {
      throw Installer.untouched(
          ErrorCode.UNREACHABLE,
          "The download from %s failed (%s). Check the network and try again."
              .formatted(manifest.getHost(), e.getClass().getSimpleName()));
    }
  }

  private HttpsURLConnection open(URI url) throws IOException {
    if (!isTrusted(url)) {
      throw foreign();
    }
    HttpsURLConnection connection = (HttpsURLConnection) url.toURL().openConnection();
    connection.setSSLSocketFactory(sockets);
    connection.setInstanceFollowRedirects(false);
    connection.setConnectTimeout(TIMEOUT_MILLIS);
    connection.setReadTimeout(TIMEOUT_MILLIS);
    return connection;
  }

  private static byte[] body(HttpsURLConnection connection, int limit, Progress progress)
      throws IOException {
    long announced = connection.getContentLengthLong();
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    try (InputStream in = connection.getInputStream()) {
      byte[] chunk;
      do {
        if (Math.max(announced, body.size()) > limit) {
          throw Installer.untouched(
              ErrorCode.TOO_LARGE,
              "The download is larger than any that is expected. Update proton-tool.");
        }
        chunk = in.readNBytes(1 << 16);
        body.writeBytes(chunk);
        progress.report(
            body.size() >> 10,
            Math.max(announced, body.size()) >> 10,
            "Downloading pass-cli, in KB");
      } while (chunk.length > 0);
    }
    if (body.size() < announced) {
      throw new EOFException();
    }
    return body.toByteArray();
  }

  private ToolException foreign() {
    return Installer.untouched(
        ErrorCode.FAILED,
        "The download is not offered over HTTPS from %s, so it was not fetched. Update proton-tool."
            .formatted(manifest.getHost()));
  }

  private static int port(URI url) {
    return url.getPort() < 0 ? 443 : url.getPort();
  }
}
