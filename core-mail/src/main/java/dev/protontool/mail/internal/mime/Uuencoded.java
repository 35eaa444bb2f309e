package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.internal.model.Part;
import java.util.List;
import java.util.regex.Pattern;

/** Files that scripts put into a plain body, as mail did before MIME. */
public final class Uuencoded {
  private static final Pattern FILE =
      Pattern.compile(
          "(?md)^begin [0-7]{3,4} ([^\\r\\n]{1,300})\\r?\\n(?:[ -`]{0,86}+\\r?\\n)++end *\\r?$");

  private static final Pattern FIRST_LINE = Pattern.compile("(?m)^(?=begin [0-7]{3})");

  private Uuencoded() {}

  public static boolean mayBeIn(Part part) {
    return part.type().equals("text/plain");
  }

  public static List<Enclosed> filesIn(byte[] body) {
    return FILE.matcher(new String(body, ISO_8859_1))
        .results()
        .map(
            file ->
                new Enclosed(
                    HeaderText.literal(file.group(1)),
                    Transfer.uuencoded(file.group().getBytes(ISO_8859_1))))
        .toList();
  }

  /** With a space before each line that could begin a file, so that no program reads one out. */
  public static String keptAsText(String text) {
    return FIRST_LINE.matcher(text).replaceAll(" ");
  }

  /** The text with each file only named. */
  static String named(String text) {
    return text.contains("begin ") ? FILE.matcher(text).replaceAll("[file: $1]") : text;
  }
}
