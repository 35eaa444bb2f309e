package dev.protontool.safety.shared.saved;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.shared.text.Invisible;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A stranger's file name, made into one visible name that means nothing special on any system. */
record SafeName(String stem, String extension) {
  private static final int MOST_STEM_BYTES = 150;
  private static final Pattern EXTENSION = Pattern.compile("\\.[A-Za-z0-9]{1,10}$");
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\\..*)?");

  static SafeName of(String given) {
    String name =
        storable(
                Normalizer.normalize(
                    Invisible.without(given.replaceAll("[\\p{Cc}\\p{Cs}]", "_")),
                    Normalizer.Form.NFC))
            .replaceAll("[\\p{Zl}\\p{Zp}/\\\\<>:\"|?*$`]", "_");
    Matcher ending = EXTENSION.matcher(name.strip());
    String extension = ending.find() ? ending.group() : "";
    String stem =
        shortened(ending.replaceFirst("").replaceFirst("^[._~\\s-]+", ""))
            .replaceFirst("[.\\s]+$", "");
    if (stem.isEmpty()) {
      return new SafeName("attachment", extension);
    }
    return new SafeName(DEVICE.matcher(stem).matches() ? "_" + stem : stem, extension);
  }

  /** The name of the first file, of the second that would have had the same, and so on. */
  String numbered(int number) {
    return stem + (number == 1 ? "" : "-" + number) + extension;
  }

  /** With no locale, as MCP clients start it, Java can name files only in ASCII. */
  private static String storable(String name) {
    try {
      Path unused = Path.of(name.replaceAll("\\p{ASCII}", ""));
      return name;
    } catch (InvalidPathException e) {
      return Normalizer.normalize(name, Normalizer.Form.NFKD)
          .replaceAll("\\p{M}", "")
          .replaceAll("\\P{ASCII}+", "_");
    }
  }

  private static String shortened(String stem) {
    int length = Math.min(stem.codePointCount(0, stem.length()), MOST_STEM_BYTES);
    String start = stem.substring(0, stem.offsetByCodePoints(0, length));
    while (start.getBytes(UTF_8).length > MOST_STEM_BYTES) {
      start = start.substring(0, start.offsetByCodePoints(start.length(), -1));
    }
    return start;
  }
}
