package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.internal.mime.Syntax.Kind;
import dev.protontool.mail.internal.mime.Syntax.Token;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A whole message in memory, such as an attached one, split into the parts that a server would
 * report. Angus can do this leniently only through JVM-wide properties.
 */
public final class RawMessage {
  private record Span(int start, int end) {}

  /** A header such as Content-Type: a token in lower case, then parameters. */
  private record Labelled(String token, Map<String, String> parameters) {}

  private final String wire;
  private final Map<String, Span> contents = new HashMap<>();
  private final Headers headers;
  private final Part root;
  private int parts;

  public RawMessage(byte[] bytes) {
    this(new String(bytes, ISO_8859_1));
  }

  /** Takes one byte to a char. */
  public RawMessage(String wire) {
    this.wire = wire;
    Span all = new Span(wire.startsWith("\u00EF\u00BB\u00BF") ? 3 : 0, wire.length());
    int body = startOfBody(all);
    headers = Headers.parse(bytesOf(new Span(all.start(), body)));
    contents.put("TEXT", new Span(body, all.end()));
    root = read(all, "", "text/plain", 0);
  }

  public Headers headers() {
    return headers;
  }

  public static @Nullable String charsetIn(Headers headers) {
    return labelled(headers.wireValue("Content-Type")).parameters().get("charset");
  }

  /** One byte to a char. */
  public String wire() {
    return wire;
  }

  public Part root() {
    return root;
  }

  /** A leaf's content, still in its transfer encoding. */
  public byte[] wireBytes(Part part) {
    return bytesOf(contents.getOrDefault(part.section(), new Span(0, 0)));
  }

  private Part read(Span entity, String section, String defaultType, int depth) {
    if (depth > Layout.MAX_NESTING || ++parts > Layout.MAX_PARTS) {
      throw Layout.tooComplex();
    }
    Span content = new Span(startOfBody(entity), entity.end());
    Headers own = Headers.parse(bytesOf(new Span(entity.start(), content.start())));
    Labelled type = labelled(own.wireValue("Content-Type"));
    if (type.token().startsWith("multipart/")) {
      String childType = type.token().equals("multipart/digest") ? "message/rfc822" : "text/plain";
      List<Part> children = new ArrayList<>();
      for (Span child : split(content, type.parameters().getOrDefault("boundary", ""))) {
        String number = (section.isEmpty() ? "" : section + ".") + (children.size() + 1);
        children.add(read(child, number, childType, depth + 1));
      }
      return Parts.multipart(section, type.token(), children);
    }
    String number = section.isEmpty() ? "1" : section;
    contents.put(number, content);
    Labelled disposition = labelled(own.wireValue("Content-Disposition"));
    return Parts.leaf(
        number,
        type.token().isEmpty() ? defaultType : type.token(),
        type.parameters(),
        own.wireValue("Content-ID"),
        labelled(own.wireValue("Content-Transfer-Encoding")).token(),
        content.end() - content.start(),
        disposition.token(),
        disposition.parameters());
  }

  private List<Span> split(Span content, String boundary) {
    List<Span> pieces = new ArrayList<>();
    String delimiter = "--" + boundary;
    int start = -1;
    for (int line = content.start(); line < content.end(); line = nextLine(line, content)) {
      int next = nextLine(line, content);
      if (next - line < delimiter.length() || !wire.startsWith(delimiter, line)) {
        continue;
      }
      String rest = wire.substring(line + delimiter.length(), next).strip();
      if (rest.isEmpty() || rest.equals("--")) {
        if (start >= 0) {
          int end = line - (wire.startsWith("\r\n", line - 2) ? 2 : 1);
          pieces.add(new Span(start, Math.max(start, end)));
        }
        if (!rest.isEmpty() || pieces.size() > Layout.MAX_PARTS) {
          return pieces;
        }
        start = next;
      }
    }
    if (start >= 0 && start < content.end()) {
      pieces.add(new Span(start, content.end()));
    }
    return pieces;
  }

  private int startOfBody(Span entity) {
    for (int line = entity.start(); line < entity.end(); line = nextLine(line, entity)) {
      if (wire.startsWith("\n", line) || wire.startsWith("\r\n", line)) {
        return nextLine(line, entity);
      }
    }
    return entity.end();
  }

  private int nextLine(int from, Span within) {
    int end = wire.indexOf('\n', from);
    return end < 0 ? within.end() : Math.min(end + 1, within.end());
  }

  private byte[] bytesOf(Span span) {
    return wire.substring(span.start(), span.end()).getBytes(ISO_8859_1);
  }

  private static Labelled labelled(String header) {
    List<StringBuilder> pieces = new ArrayList<>(List.of(new StringBuilder()));
    for (Token token : Syntax.tokens(header, ";")) {
      if (token.kind() == Kind.SEPARATOR) {
        pieces.add(new StringBuilder());
      } else if (token.kind() != Kind.COMMENT) {
        pieces.get(pieces.size() - 1).append(token.text());
      }
    }
    Map<String, String> parameters = new HashMap<>();
    for (StringBuilder piece : pieces.subList(1, pieces.size())) {
      int equals = piece.indexOf("=");
      if (equals > 0) {
        parameters.putIfAbsent(
            lower(piece.substring(0, equals)), piece.substring(equals + 1).strip());
      }
    }
    return new Labelled(lower(pieces.get(0).toString()), parameters);
  }

  private static String lower(String token) {
    return token.strip().toLowerCase(Locale.ROOT);
  }
}
