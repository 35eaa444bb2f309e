package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.internal.html.HtmlText;
import dev.protontool.mail.internal.html.Skim;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Link;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.rtf.Rtf;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A message's body as the plain text that a person would see. */
public final class BodyText {
  private static final Pattern META_CHARSET =
      Pattern.compile("(?i)<meta[^>]{1,100}charset=[\"']?(?!utf-16|unicode)([\\w-]+)");
  private static final int META_CHARSET_REACH = 4096;

  private static final Pattern ONLY_TARGETS = Pattern.compile("(?:[\\s|]|<[^\\s<>]++>)*+");
  private static final int MOST_SIGNATURES = 3;

  /** The note on a body that had uuencoded files in it. */
  public static final String HOLDS_FILES =
      "Files were encoded in the text. They are read like attachments.";

  public static final String IS_TWIN =
      "The HTML shows no text, so this is its plain alternative, which the owner may not see.";

  /** How much is said besides the words. */
  public enum Detail {
    WORDS,
    LINKS,
    /** Also the way to each embedded picture. */
    PICTURES
  }

  private final Layout layout;
  private final Detail detail;
  private final int signatures;

  public BodyText(Layout layout, Detail detail) {
    this(layout, detail, 0);
  }

  private BodyText(Layout layout, Detail detail, int signatures) {
    this.layout = layout;
    this.detail = detail;
    this.signatures = signatures;
  }

  public static PlainText of(RawMessage message) {
    return new BodyText(Layouts.of(message.root()), Detail.LINKS).whole(message::wireBytes);
  }

  /** The body, or its twin where the body shows nothing. */
  public PlainText whole(Function<Part, byte[]> wireBytes) {
    PlainText body = read(layout.body(), wireBytes);
    if (!needsTwin(body)) {
      return body;
    }
    PlainText twin = read(layout.twin(), wireBytes);
    return twin.text().isBlank()
        ? body
        : new PlainText(
                twin.text(), twin.hiddenTextRemoved() || body.hiddenTextRemoved(), twin.notes())
            .noting(IS_TWIN);
  }

  /**
   * The {@link Skim} of a body that is one page. With a twin there is none, since only the styles
   * tell which of the two is read.
   */
  public static Optional<String> skim(Layout layout, Function<Part, byte[]> wireBytes) {
    if (!isOnePage(layout)) {
      return Optional.empty();
    }
    Part page = layout.body().get(0);
    return Skim.of(decodeHtml(Transfer.decode(page, wireBytes.apply(page)), page.charset()));
  }

  private static boolean isOnePage(Layout layout) {
    return layout.twin().isEmpty()
        && layout.body().size() == 1
        && layout.body().get(0).type().equals("text/html");
  }

  public boolean needsTwin(PlainText body) {
    return !layout.twin().isEmpty() && ONLY_TARGETS.matcher(body.text()).matches();
  }

  public PlainText read(List<Part> parts, Function<Part, byte[]> wireBytes) {
    StringJoiner text = new StringJoiner("\n\n");
    boolean hiddenTextRemoved = false;
    List<String> notes = new ArrayList<>();
    List<Link> links = new ArrayList<>();
    for (Part part : parts) {
      PlainText piece = read(part, Transfer.decode(part, wireBytes.apply(part)));
      hiddenTextRemoved |= piece.hiddenTextRemoved();
      notes.addAll(piece.notes());
      links.addAll(piece.links());
      if (!piece.text().isBlank()) {
        text.add(piece.text().stripTrailing());
      }
    }
    return new PlainText(
        text.toString(),
        hiddenTextRemoved,
        notes.isEmpty() ? List.of() : notes.stream().distinct().toList(),
        links);
  }

  public static PlainText ofHtml(String html) {
    return visible(HtmlText.of(html));
  }

  public static PlainText ofRtf(byte[] rtf) {
    Rtf.Page page = Rtf.asPage(rtf);
    return page.unread().notedOn(ofHtml(page.html()));
  }

  /** What a page says of itself counts where its label says nothing. */
  public static String decodeHtml(byte[] html, @Nullable String label) {
    return Charsets.decode(html, Charsets.isTelling(label) ? label : charsetInHtml(html));
  }

  private static PlainText visible(HtmlText rendered) {
    PlainText visible = Visible.of(rendered.text());
    return new PlainText(
        visible.hiddenTextRemoved() ? withoutPadding(visible.text()) : visible.text(),
        rendered.hiddenTextRemoved() || visible.hiddenTextRemoved(),
        List.of(),
        rendered.links());
  }

  private static @Nullable String charsetInHtml(byte[] html) {
    Matcher meta =
        META_CHARSET.matcher(
            new String(html, 0, Math.min(html.length, META_CHARSET_REACH), ISO_8859_1));
    return meta.find() ? meta.group(1) : null;
  }

  private PlainText read(Part part, byte[] bytes) {
    if (part.type().equals("text/html")) {
      return visible(
          HtmlText.of(decodeHtml(bytes, part.charset()), detail != Detail.WORDS, this::embedded));
    }
    if (Wrapper.holdsBody(part)) {
      return unwrapped(part, bytes);
    }
    String written = Charsets.decode(bytes, part.charset());
    String named = Uuencoded.named(written);
    PlainText plain = Visible.of(named);
    return new PlainText(
        part.flow() == Part.Flow.FIXED ? plain.text() : unwrap(plain.text(), part.flow()),
        plain.hiddenTextRemoved(),
        named.length() == written.length() ? List.of() : List.of(HOLDS_FILES));
  }

  private PlainText unwrapped(Part part, byte[] bytes) {
    try {
      if (Wrapper.isTnef(part)) {
        return new Tnef(bytes).body();
      }
      if (signatures == MOST_SIGNATURES) {
        throw Layout.tooComplex();
      }
      RawMessage inner = new RawMessage(SignedData.contentOf(bytes));
      return new BodyText(
              Layouts.of(inner.root()),
              detail == Detail.WORDS ? detail : Detail.LINKS,
              signatures + 1)
          .whole(inner::wireBytes)
          .noting("This came in an S/MIME wrapper. Its signature was not checked.");
    } catch (ToolException e) {
      return new PlainText("", false).noting("Not read: " + e.getMessage());
    }
  }

  private String embedded(String source) {
    if (detail == Detail.PICTURES && source.regionMatches(true, 0, "data:", 0, 5)) {
      return "(part of the page, not read)";
    }
    if (detail == Detail.PICTURES && source.regionMatches(true, 0, "cid:", 0, 4)) {
      String id = source.substring(4).replace("%40", "@");
      for (Layout.File file : layout.files()) {
        if (file.part().contentId().equalsIgnoreCase(id)) {
          return "%s, read_attachment part=%s".formatted(file.name(), file.part().section());
        }
      }
    }
    return "";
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
