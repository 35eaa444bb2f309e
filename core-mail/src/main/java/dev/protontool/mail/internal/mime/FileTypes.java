package dev.protontool.mail.internal.mime;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Media types by file extension, and the reverse. */
public final class FileTypes {
  public static final String UNKNOWN = "application/octet-stream";

  private static final String TABLE =
      """
      application/pdf pdf
      text/plain txt text log ini conf diff patch
      text/markdown md
      text/csv csv
      text/tab-separated-values tsv
      text/html html htm
      text/calendar ics
      text/vcard vcf
      application/json json jsonl
      application/xml xml
      application/yaml yaml yml
      message/rfc822 eml
      image/png png
      image/jpeg jpg jpeg
      image/gif gif
      image/webp webp
      image/bmp bmp
      image/tiff tif tiff
      image/heic heic
      image/svg+xml svg
      application/vnd.openxmlformats-officedocument.wordprocessingml.document docx
      application/vnd.openxmlformats-officedocument.spreadsheetml.sheet xlsx
      application/vnd.openxmlformats-officedocument.presentationml.presentation pptx
      application/msword doc
      application/vnd.ms-excel xls
      application/vnd.ms-powerpoint ppt
      application/vnd.oasis.opendocument.text odt
      application/vnd.oasis.opendocument.spreadsheet ods
      application/vnd.oasis.opendocument.presentation odp
      application/rtf rtf
      application/vnd.ms-outlook msg
      application/ms-tnef tnef
      application/pkcs7-mime p7m
      application/zip zip
      application/gzip gz tgz
      application/x-7z-compressed 7z
      application/vnd.rar rar
      application/x-msdownload exe
      application/pkcs7-signature p7s
      application/pgp-encrypted pgp gpg
      audio/mpeg mp3
      audio/mp4 m4a
      audio/wav wav
      video/mp4 mp4
      video/quicktime mov
      """;

  private static final Set<String> MEANINGLESS =
      Set.of(
          UNKNOWN,
          "application/octetstream",
          "application/binary",
          "application/unknown",
          "application/download",
          "application/x-download",
          "application/force-download",
          "binary/octet-stream");

  private static final Map<String, String> TYPES = new HashMap<>();
  private static final Map<String, String> EXTENSIONS = new HashMap<>();

  static {
    for (String line : TABLE.lines().toList()) {
      String[] words = line.split(" ", -1);
      EXTENSIONS.put(words[0], "." + words[1]);
      for (int i = 1; i < words.length; i++) {
        TYPES.put(words[i], words[0]);
      }
    }
  }

  private FileTypes() {}

  /** The type that a file's name implies, else {@link #UNKNOWN}. */
  public static String ofName(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0
        ? UNKNOWN
        : TYPES.getOrDefault(name.substring(dot + 1).toLowerCase(Locale.ROOT), UNKNOWN);
  }

  public static boolean isKnown(String type) {
    return EXTENSIONS.containsKey(type);
  }

  static String mended(String label, String name) {
    return MEANINGLESS.contains(label) ? ofName(name) : label;
  }

  /** With its dot; empty for a type that has none. */
  static String extension(String type) {
    return EXTENSIONS.getOrDefault(type, "");
  }
}
