package dev.protontool.mail.internal.mime;

import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Layout.File;
import dev.protontool.mail.internal.model.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sorts a message's parts into body and files as a mail client would, from structure alone. */
public final class Layouts {

  /** Logos and banners are smaller than this; photos and most screenshots are larger. */
  private static final long MAX_DECORATION_BYTES = 100 * 1024;

  /** A few line ends. */
  private static final long BLANK_BYTES = 8;

  private static final String HTML = "text/html";
  private static final Set<String> PROSE =
      Set.of("text/plain", HTML, "text/enriched", "text/richtext", "text/markdown");
  private static final Set<String> REPORTS =
      Set.of(
          "message/delivery-status",
          "message/global-delivery-status",
          "message/disposition-notification",
          "message/feedback-report",
          "message/global-headers",
          "text/rfc822-headers");
  private static final Set<String> FOR_OTHER_DEVICES = Set.of("text/x-amp-html", "text/watch-html");
  private static final Set<String> MACHINERY =
      Set.of(
          "application/pgp-keys",
          "application/pgp-signature",
          "application/pkcs7-signature",
          "application/x-pkcs7-signature",
          "application/applefile");

  /** Everything after the header. Its size is not known. */
  private static final Part WHOLE_TEXT =
      Parts.leaf("TEXT", "text/plain", Map.of(), null, "8bit", 0, null, Map.of());

  private final List<Part> body = new ArrayList<>();
  private final List<Part> twin = new ArrayList<>();
  private final List<File> files = new ArrayList<>();
  private final boolean hasHtml;

  private Layouts(Part root) {
    int parts = count(root, 0);
    hasHtml = holds(root, Set.of(HTML));
    add(root, true, false);
    // Servers describe a multipart whose boundary never occurs as having one empty part, or none.
    if (root.isMultipart()
        && parts <= 2
        && files.isEmpty()
        && body.stream().allMatch(part -> part.encodedSize() == 0)) {
      body.clear();
      body.add(WHOLE_TEXT);
    }
    if (body.stream().allMatch(part -> part.encodedSize() <= BLANK_BYTES)) {
      files.stream()
          .filter(file -> Wrapper.holdsBody(file.part()))
          .findFirst()
          .ifPresent(file -> body.add(file.part()));
    }
  }

  /** Fails with {@code too_large} past the limits of a {@link Layout}. */
  public static Layout of(Part root) {
    Layouts sorted = new Layouts(root);
    return new Layout(
        List.copyOf(sorted.body), List.copyOf(sorted.twin), List.copyOf(sorted.files));
  }

  private static int count(Part part, int depth) {
    int parts = 1;
    for (Part child : part.children()) {
      if (depth == Layout.MAX_NESTING) {
        throw Layout.tooComplex();
      }
      parts += count(child, depth + 1);
      if (parts > Layout.MAX_PARTS) {
        throw Layout.tooComplex();
      }
    }
    return parts;
  }

  /**
   * @param shown false in an alternative that a mail client passes over
   * @param resource the part is there for a page to refer to
   */
  private void add(Part part, boolean shown, boolean resource) {
    if (!part.isMultipart()) {
      addLeaf(part, shown, resource);
      return;
    }
    List<Part> children = part.children();
    boolean alternative = part.type().equals("multipart/alternative");
    boolean related = part.type().equals("multipart/related");
    Part main = alternative ? richest(children) : related ? first(children, PROSE) : null;
    for (Part child : children) {
      boolean aside = main != null && !child.section().equals(main.section());
      add(child, shown && !(alternative && aside), resource || (related && aside));
    }
  }

  private void addLeaf(Part part, boolean shown, boolean resource) {
    boolean named = !part.name().isEmpty();
    if (REPORTS.contains(part.type())) {
      if (shown) {
        body.add(part);
      }
      return;
    }
    if (FOR_OTHER_DEVICES.contains(part.type()) && !named) {
      return;
    }
    if (PROSE.contains(part.type()) && !part.attached() && !(resource && part.hasContentId())) {
      if (shown && (!named || body.isEmpty())) {
        body.add(part);
      } else if (!named && part.type().equals("text/plain")) {
        twin.add(part);
      }
      if (!named) {
        return;
      }
    }
    String type = FileTypes.mended(part.type(), part.name());
    String name = named ? part.name() : "attachment-" + part.section() + FileTypes.extension(type);
    long size = decodedSize(part);
    boolean inline = isMachinery(part) || MACHINERY.contains(type);
    files.add(new File(part, name, type, size, inline || isDecoration(part, type, resource)));
  }

  private static boolean isMachinery(Part part) {
    return part.name().equals("signature.asc")
        || (part.type().equals("application/pgp-encrypted") && part.encodedSize() < 64);
  }

  /** Gmail gives every attachment a Content-ID, so one alone does not make a decoration. */
  private boolean isDecoration(Part part, String type, boolean resource) {
    if (!type.startsWith("image/")) {
      return resource && (type.equals("text/css") || type.startsWith("font/"));
    }
    return hasHtml
        && (resource || (part.hasContentId() && !part.attached()))
        && decodedSize(part) <= MAX_DECORATION_BYTES;
  }

  /** HTML wins, since a plain twin can say things that the person never sees. */
  private static @Nullable Part richest(List<Part> alternatives) {
    List<Part> lastFirst = new ArrayList<>(alternatives);
    Collections.reverse(lastFirst);
    Part richest = first(lastFirst, Set.of(HTML));
    if (richest == null) {
      richest = first(lastFirst, Set.of("text/plain"));
    }
    return richest == null ? first(lastFirst, PROSE) : richest;
  }

  private static @Nullable Part first(List<Part> parts, Set<String> types) {
    for (Part part : parts) {
      if (holds(part, types)) {
        return part;
      }
    }
    return null;
  }

  private static boolean holds(Part part, Set<String> types) {
    return (types.contains(part.type()) && !part.attached())
        || first(part.children(), types) != null;
  }

  /** A base64 line holds 57 bytes in 76 characters and a line end; a uuencoded one 45 in 61. */
  private static long decodedSize(Part part) {
    return switch (part.encoding()) {
      case BASE64 -> part.encodedSize() * 57 / 78;
      case UUENCODE -> part.encodedSize() * 45 / 63;
      case NONE, QUOTED_PRINTABLE -> part.encodedSize();
    };
  }
}
