package dev.protontool.mail.internal.store.envelope;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.internal.imap.Token;
import dev.protontool.mail.internal.mime.HeaderText;
import dev.protontool.mail.internal.mime.Layouts;
import dev.protontool.mail.internal.mime.Parts;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a BODYSTRUCTURE into parts, numbered as FETCH takes them. */
public final class Structure implements Envelope.Decoder {
  /** Deeper than the layout looks, and shallow enough for any stack. */
  private static final int DEEPEST = 200;

  /** Most parts differ from an earlier one only in size, and need not be decoded again. */
  private final Map<String, Part> known = new ConcurrentHashMap<>();

  /** Its source without the boundaries of its multiparts, which are long, unique and of no use. */
  static String essence(Token structure) {
    List<Token> unused = new ArrayList<>();
    findUnusedParameters(structure, 0, unused);
    return structure.sourceWithout(unused);
  }

  private static void findUnusedParameters(Token fields, int depth, List<Token> unused) {
    if (depth > DEEPEST || !fields.at(0).hasItems()) {
      return;
    }
    List<Token> items = fields.items();
    int count = 0;
    for (; count < items.size() && items.get(count).hasItems(); count++) {
      findUnusedParameters(items.get(count), depth + 1, unused);
    }
    if (fields.at(count + 1).hasItems() && !lower(fields.at(count)).equals("rfc822")) {
      unused.add(fields.at(count + 1));
    }
  }

  @Override
  public String subject(String wire, Supplier<String> wireStructure) {
    return HeaderText.decode(wire, charsetFor(wire, wireStructure));
  }

  /** The body's charset, where a header has raw 8-bit text that it may explain. */
  @Nullable String charsetFor(String wireHeader, Supplier<String> wireStructure) {
    boolean isUtf8 =
        !wireHeader.contains("\\x")
            && new String(wireHeader.getBytes(ISO_8859_1), UTF_8).indexOf('\uFFFD') < 0;
    return isUtf8 ? null : layout(wireStructure.get()).map(Layout::charset).orElse(null);
  }

  @Override
  public Optional<Layout> layout(String wire) {
    try {
      return Optional.of(Layouts.of(of(wire)));
    } catch (ToolException tooComplex) {
      return Optional.empty();
    }
  }

  /** Takes a {@link Token#source}. */
  private Part of(String source) {
    Token structure = Token.listOf(source);
    Part root = part(structure, "", 0);
    // TEXT needs no parsing, so a server can give it even for a charset that it does not know.
    boolean onlyText = root.type().startsWith("text/") && root.name().isEmpty() && !root.attached();
    return onlyText ? leaf(structure, "TEXT") : root;
  }

  private Part part(Token fields, String section, int depth) {
    // A leaf starts with type and subtype; a multipart with its parts, of which it may have none.
    if (!fields.at(0).hasItems() && !fields.at(1).text().isEmpty()) {
      return leaf(fields, section.isEmpty() ? "1" : section);
    }
    List<Part> children = new ArrayList<>();
    int count = 0;
    List<Token> items = fields.items();
    for (; count < items.size() && items.get(count).hasItems(); count++) {
      if (depth < DEEPEST) {
        String number = (section.isEmpty() ? "" : section + ".") + (count + 1);
        children.add(part(items.get(count), number, depth + 1));
      }
    }
    String subtype = lower(fields.at(count));
    if (subtype.equals("rfc822") && !section.isEmpty()) {
      // Bridge describes an attached message that has parts as if it were those parts.
      Token disposition = fields.at(count + 2);
      return Parts.leaf(
          section,
          "message/rfc822",
          parameters(fields.at(count + 1)),
          null,
          "8bit",
          size(children),
          "attachment",
          parameters(disposition.at(1)));
    }
    return Parts.multipart(section, "multipart/" + subtype, children);
  }

  private static long size(List<Part> parts) {
    return parts.stream().mapToLong(part -> part.encodedSize() + size(part.children())).sum();
  }

  private Part leaf(Token fields, String section) {
    // The disposition follows the size and MD5, and what a text or an attached message adds.
    boolean describesMessage = fields.at(7).hasItems() && fields.at(8).hasItems();
    Token disposition = fields.at(describesMessage ? 11 : fields.at(0).is("TEXT") ? 9 : 8);
    if (!disposition.isNil() || !fields.at(3).isNil()) {
      return decoded(fields, section, disposition);
    }
    StringJoiner key = new StringJoiner("\0").add(section);
    key.add(fields.at(0).text()).add(fields.at(1).text()).add(fields.at(5).text());
    fields.at(2).items().forEach(parameter -> key.add(parameter.text()));
    Part like =
        known.computeIfAbsent(key.toString(), unused -> decoded(fields, section, disposition));
    return new Part(
        like.section(),
        like.type(),
        like.charset(),
        like.encoding(),
        like.flow(),
        fields.at(6).number(),
        like.name(),
        like.attached(),
        like.contentId(),
        like.children());
  }

  private static Part decoded(Token fields, String section, Token disposition) {
    String type = lower(fields.at(0)) + "/" + lower(fields.at(1));
    return Parts.leaf(
        section,
        type,
        parameters(fields.at(2)),
        fields.at(3).isNil() ? null : fields.at(3).text(),
        lower(fields.at(5)),
        fields.at(6).number(),
        disposition.hasItems() ? lower(disposition.at(0)) : null,
        parameters(disposition.at(1)));
  }

  private static Map<String, String> parameters(Token pairs) {
    Map<String, String> parameters = new HashMap<>();
    List<Token> items = pairs.items();
    for (int i = 0; i + 1 < items.size(); i += 2) {
      parameters.putIfAbsent(lower(items.get(i)), items.get(i + 1).text());
    }
    return parameters;
  }

  private static String lower(Token token) {
    return token.text().toLowerCase(Locale.ROOT);
  }
}
