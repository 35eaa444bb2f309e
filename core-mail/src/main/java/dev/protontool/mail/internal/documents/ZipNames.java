package dev.protontool.mail.internal.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.internal.mime.Charsets;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/** The names in one zip file. Windows writes them in its own code page, and does not say which. */
final class ZipNames {
  private static final String ACCENTED = "[À-ÖØ-öø-ÿ]";

  /** A sign that is no accented letter, a word of accents alone, or a capital inside a word. */
  private static final Pattern NOT_WESTERN =
      Pattern.compile(
          "[^\\p{ASCII}À-ÖØ-öø-ÿ°ªº£§]|%s{4}|(?<!\\p{L})%<s{2,}+(?!\\p{L})|\\p{Ll}[À-Þ](?!\\p{Ll}{2})"
              .formatted(ACCENTED));

  private static final Pattern NOT_RUSSIAN =
      Pattern.compile("[^\\p{ASCII}А-яЁё№]|[a-zA-Z][А-я]|[А-я][a-zA-Z]|[а-я][А-Я](?![а-я]{2})");

  private final Charset charset;

  /** All names come from one program, and together they say more than any of them. */
  ZipNames(List<ZipArchiveEntry> entries) {
    ByteArrayOutputStream unlabelled = new ByteArrayOutputStream();
    for (ZipArchiveEntry entry : entries) {
      if (isUnlabelled(entry)) {
        unlabelled.writeBytes(entry.getRawName());
        unlabelled.write('\n');
      }
    }
    charset =
        charsetOf(
            unlabelled.toByteArray(),
            entries.stream()
                .allMatch(entry -> entry.getPlatform() == ZipArchiveEntry.PLATFORM_FAT));
  }

  String of(ZipArchiveEntry entry) {
    return isUnlabelled(entry) ? new String(entry.getRawName(), charset) : entry.getName();
  }

  private static boolean isUnlabelled(ZipArchiveEntry entry) {
    return entry.getNameSource() == ZipArchiveEntry.NameSource.NAME;
  }

  /** The format's own is code page 437. macOS writes UTF-8, which nothing else is by chance. */
  private static Charset charsetOf(byte[] names, boolean fromWindows) {
    if (Charsets.isValid(names, UTF_8)) {
      return UTF_8;
    }
    return fitting(names, "IBM437", NOT_WESTERN)
        .or(() -> fitting(names, "IBM866", NOT_RUSSIAN))
        .or(() -> fitting(names, "IBM850", NOT_WESTERN).filter(unused -> fromWindows))
        .orElseGet(() -> Charsets.guess(names));
  }

  private static Optional<Charset> fitting(byte[] names, String charset, Pattern misfit) {
    return Optional.of(Charset.forName(charset))
        .filter(tried -> !misfit.matcher(new String(names, tried)).find());
  }
}
