package dev.protontool.pass.internal.install;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.protontool.pass.internal.program.Platform;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;

/** What Proton's manifest offers for one platform. */
record Offer(String version, String url, String sha256) {

  static Offer in(byte[] manifest, Platform platform) {
    JsonNode root;
    try {
      root = new ObjectMapper().readTree(manifest);
    } catch (IOException e) {
      throw otherFormat();
    }
    JsonNode release = root.path("passCliVersions");
    if (!root.path("formatVersion").isInt()
        || root.path("formatVersion").asInt() != 1
        || !release.path("urls").isObject()) {
      throw otherFormat();
    }
    JsonNode build = release.path("urls").path(platform.system()).path(platform.cpu());
    if (build.isMissingNode()) {
      throw Installer.untouched(
          ErrorCode.UNSUPPORTED,
          "Proton offers no pass-cli for %s. Build it yourself, and set PASS_CLI_PATH."
              .formatted(platform));
    }
    Offer offer =
        new Offer(
            release.path("version").asText(),
            build.path("url").asText(),
            build.path("hash").asText());
    if (!offer.version.matches("[0-9][\\w.+-]{0,40}")
        || offer.url.isEmpty()
        || !offer.sha256.matches("\\p{XDigit}{64}")) {
      throw otherFormat();
    }
    return offer;
  }

  void verify(byte[] download) {
    try {
      if (!Arrays.equals(
          MessageDigest.getInstance("SHA-256").digest(download), HexFormat.of().parseHex(sha256))) {
        throw Installer.untouched(
            ErrorCode.FAILED,
            "The download's SHA-256 is not the one in Proton's manifest. Try again later.");
      }
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private static ToolException otherFormat() {
    return Installer.untouched(
        ErrorCode.UNSUPPORTED,
        "Proton's manifest is not in the known format, 1. Update proton-tool.");
  }
}
