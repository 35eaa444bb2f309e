package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.internal.html.HtmlText;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.mail.internal.model.PlainText;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A message's body as the plain text that a person would see. */
public final class BodyText {
  private static final Pattern META_CHARSET =
      Pattern.compile("(?i)<meta[^>]{1,100}charset=[\"']?(?!utf-16|unicode)([\\w-]+)");
  private static final int META_CHARSET_REACH = 1024;

  private BodyText() {}

  public static PlainText of(List<Part> body, Function<Part, byte[]> wireBytes) {
    return of(body, wireBytes, true);
  }

  public static PlainText of(
      List<Part> body, Function<Part, byte[]> wireBytes, boolean linkTargets) {
    StringJoiner text = new StringJoiner("\n\n");
    boolean hiddenTextRemoved = false;
    for (Part part : body) {
      PlainText piece = read(part, Transfer.decode(part, wireBytes.apply(part)), linkTargets);
      hiddenTextRemoved |= piece.hiddenTextRemoved();
      if (!piece.text().isBlank()) {
        text.add(piece.text().stripTrailing());
      }
    }
    return new PlainText(text.toString(), hiddenTextRemoved);
  }

  public static PlainText ofHtml(String html) {
    return visible(HtmlText.of(html));
  }

  private static PlainText visible(HtmlText rendered) {
    PlainText visible = Visible.of(rendered.text());
    return new PlainText(
        visible.hiddenTextRemoved() ? withoutPadding(visible.text()) : visible.text(),
        rendered.hiddenTextRemoved() || visible.hiddenTextRemoved());
  }

  /** The charset that a page names for itself. */
  public static @Nullable String charsetInHtml(byte[] html) {
    Matcher meta =
        META_CHARSET.matcher(
            new String(html, 0, Math.min(html.length, META_CHARSET_REACH), ISO_8859_1));
    return meta.find() ? meta.group(1) : null;
  }

  private static PlainText read(Part part, byte[] bytes, boolean linkTargets) {
    if (part.type().equals("text/html")) {
      String charset = part.charset() == null ? charsetInHtml(bytes) : part.charset();
      return visible(HtmlText.of(Charsets.decode(bytes, charset), linkTargets));
    }
    PlainText plain = Visible.of(Charsets.decode(bytes, part.charset()));
    return part.flow() == Part.Flow.FIXED
        ? plain
        : new PlainText(unwrap(plain.text(), part.flow()), plain.hiddenTextRemoved());
  }

  /** Newsletters pad with invisible characters between spaces, which leaves lines of nothing. */
  private static String withoutPadding(String text) {
    StringJoiner lines = new StringJoiner("\n");
    boolean afterBlank = true;
    for (String line : text.lines().map(String::stripTrailing).toList()) {
      if (!line.isEmpty() || !afterBlank) {
        lines.add(line);
      }
      afterBlank = line.isEmpty();
    }
    return lines.toString().stripTrailing();
  }

  /** RFC 3676: a line that ends in a space goes on in the next line of the same quote depth. */
  private static String unwrap(String text, Part.Flow flow) {
    StringBuilder out = new StringBuilder(text.length());
    int openDepth = -1;
    for (String line : text.lines().toList()) {
      int depth = 0;
      while (line.startsWith(">", depth)) {
        depth++;
      }
      String words = line.substring(line.startsWith(" ", depth) ? depth + 1 : depth);
      boolean signature = words.equals("-- ");
      if (depth != openDepth || signature) {
        out.append(openDepth < 0 ? "" : "\n").append(">".repeat(depth));
        out.append(depth == 0 || words.isEmpty() ? "" : " ");
      }
      out.append(words);
      openDepth = words.endsWith(" ") && !signature ? depth : -1;
      if (openDepth < 0) {
        out.append('\n');
      } else if (flow == Part.Flow.FLOWED_DELETING_SPACE) {
        out.setLength(out.length() - 1);
      }
    }
    return out.toString();
  }
}
