package dev.protontool.mail.internal.mime;

import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.mail.internal.model.Part.Encoding;
import dev.protontool.mail.internal.model.Part.Flow;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes parts from what their headers, or a server, say of them. */
public final class Parts {
  private static final Pattern MEDIA_TYPE = Pattern.compile("[\\w.+-]{1,40}/[\\w.+-]{1,127}");
  private static final int MAX_NAME = 255;

  private Parts() {}

  /** Parameter keys are in lower case, and their values are wire strings. */
  public static Part leaf(
      String section,
      String type,
      Map<String, String> typeParams,
      @Nullable String contentId,
      String encoding,
      long encodedSize,
      @Nullable String disposition,
      Map<String, String> dispositionParams) {
    String charset = lower(Parameters.text(typeParams, "charset"));
    String filename = Parameters.text(dispositionParams, "filename");
    return new Part(
        section.intern(),
        mediaType(lower(type)),
        charset.isEmpty() ? null : charset.intern(),
        encodingNamed(lower(encoding)),
        flowOf(typeParams),
        encodedSize,
        shortened(filename.isEmpty() ? Parameters.text(typeParams, "name") : filename),
        disposition != null && lower(disposition).equals("attachment"),
        contentId == null ? "" : contentId.replaceAll("[<>\\s]", ""),
        List.of());
  }

  /** A file that lies inside a part, and has a place only here. */
  public static Layout.File enclosed(String place, Enclosed file) {
    String name = shortened(HeaderText.oneLine(file.name));
    String type = FileTypes.mended(file.type, name);
    return new Layout.File(
        new Part(
            place,
            type,
            file.charset,
            Encoding.NONE,
            Flow.FIXED,
            file.bytes.length,
            name,
            true,
            "",
            List.of()),
        name.isEmpty() ? "attachment-" + place.replace('/', '-') + FileTypes.extension(type) : name,
        type,
        file.bytes.length,
        file.inline);
  }

  public static Part multipart(String section, String type, List<Part> children) {
    return new Part(
        section.intern(),
        lower(type).intern(),
        null,
        Encoding.NONE,
        Flow.FIXED,
        0,
        "",
        false,
        "",
        List.copyOf(children));
  }

  private static String mediaType(String type) {
    if (MEDIA_TYPE.matcher(type).matches()) {
      return type.intern();
    }
    return type.length() <= 1 || type.startsWith("text") ? "text/plain" : FileTypes.UNKNOWN;
  }

  private static Encoding encodingNamed(String name) {
    return switch (name) {
      case "base64" -> Encoding.BASE64;
      case "quoted-printable", "quoted printable" -> Encoding.QUOTED_PRINTABLE;
      case "uuencode", "x-uuencode", "x-uue" -> Encoding.UUENCODE;
      default -> Encoding.NONE;
    };
  }

  private static Flow flowOf(Map<String, String> typeParams) {
    if (!"flowed".equalsIgnoreCase(typeParams.get("format"))) {
      return Flow.FIXED;
    }
    return "yes".equalsIgnoreCase(typeParams.get("delsp"))
        ? Flow.FLOWED_DELETING_SPACE
        : Flow.FLOWED;
  }

  /** Cut in the middle, so that the extension stays. */
  private static String shortened(String name) {
    if (name.codePointCount(0, name.length()) <= MAX_NAME) {
      return name;
    }
    return name.substring(0, name.offsetByCodePoints(0, MAX_NAME / 2))
        + "…"
        + name.substring(name.offsetByCodePoints(name.length(), -MAX_NAME / 2));
  }

  private static String lower(String token) {
    return token.strip().toLowerCase(Locale.ROOT);
  }
}
