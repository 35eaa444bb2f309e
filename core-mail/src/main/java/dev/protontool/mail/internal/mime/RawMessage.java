package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.internal.mime.Syntax.Kind;
import dev.protontool.mail.internal.mime.Syntax.Token;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Part;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.input.CharSequenceInputStream;
import org.apache.james.mime4j.stream.EntityState;
import org.jspecify.annotations.Nullable;

/** A whole message in memory, such as an attached one, in the parts that a server would report. */
public final class RawMessage {
  /** A header such as Content-Type: a token in lower case, then parameters. */
  private record Labelled(String token, Map<String, String> parameters) {}

  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

  private final Map<String, byte[]> contents = new HashMap<>();
  private final Headers headers;
  private final Part root;
  private int parts;

  /** Takes what was written here, one byte to a char. */
  public RawMessage(String wire) {
    this(CharSequenceInputStream.builder().setCharSequence(wire).setCharset(ISO_8859_1).get());
  }

  public RawMessage(byte[] bytes) {
    this(withoutByteOrderMark(bytes));
  }

  private RawMessage(InputStream wire) {
    MimeReader reader = new MimeReader(wire);
    headers = reader.headers();
    root = read(reader, headers, "", "text/plain", 0);
  }

  public Headers headers() {
    return headers;
  }

  public static @Nullable String charsetIn(Headers headers) {
    return labelled(headers.wireValue("Content-Type")).parameters().get("charset");
  }

  public Part root() {
    return root;
  }

  /** A leaf's content, still in its transfer encoding. It is not a copy. */
  public byte[] wireBytes(Part part) {
    return contents.getOrDefault(part.section(), new byte[0]);
  }

  private Part read(MimeReader reader, Headers own, String section, String defaultType, int depth) {
    if (depth > Layout.MAX_NESTING || ++parts > Layout.MAX_PARTS) {
      throw Layout.tooComplex();
    }
    Labelled type = labelled(own.wireValue("Content-Type"));
    boolean multipart = type.token().startsWith("multipart/");
    String boundary = multipart ? type.parameters().get("boundary") : null;
    reader.enter(boundary);
    if (boundary != null) {
      return Parts.multipart(section, type.token(), children(reader, section, type, depth));
    }
    byte[] content = reader.content();
    String number = section.isEmpty() ? "1" : section;
    contents.put(number, content);
    Labelled disposition = labelled(own.wireValue("Content-Disposition"));
    // A multipart that names no boundary can only be read as text.
    String named = multipart ? "text/plain" : type.token();
    return Parts.leaf(
        number,
        named.isEmpty() ? defaultType : named,
        type.parameters(),
        own.wireValue("Content-ID"),
        labelled(own.wireValue("Content-Transfer-Encoding")).token(),
        content.length,
        disposition.token(),
        disposition.parameters());
  }

  private List<Part> children(MimeReader reader, String section, Labelled type, int depth) {
    String childType = type.token().equals("multipart/digest") ? "message/rfc822" : "text/plain";
    List<Part> children = new ArrayList<>();
    for (EntityState state = reader.next();
        state != EntityState.T_END_MULTIPART;
        state = reader.next()) {
      if (state == EntityState.T_START_BODYPART) {
        String number = (section.isEmpty() ? "" : section + ".") + (children.size() + 1);
        children.add(read(reader, reader.headers(), number, childType, depth + 1));
      } else if (state == EntityState.T_PREAMBLE && depth == 0) {
        // All that there is, if the boundary never occurs.
        contents.put("TEXT", reader.content());
      }
    }
    return children;
  }

  private static InputStream withoutByteOrderMark(byte[] bytes) {
    int start = BYTE_ORDER_MARK.equals(new String(Arrays.copyOf(bytes, 3), ISO_8859_1)) ? 3 : 0;
    return new ByteArrayInputStream(bytes, start, bytes.length - start);
  }

  private static Labelled labelled(String header) {
    List<StringBuilder> pieces = new ArrayList<>(List.of(new StringBuilder()));
    for (Token token : Syntax.tokens(header, ";")) {
      if (token.kind() == Kind.SEPARATOR) {
        pieces.add(new StringBuilder());
      } else if (token.kind() != Kind.COMMENT) {
        pieces
            .get(pieces.size() - 1)
            .append(token.kind() == Kind.QUOTED ? token.text() : trimmed(token.text()));
      }
    }
    Map<String, String> parameters = new HashMap<>();
    for (StringBuilder piece : pieces.subList(1, pieces.size())) {
      int equals = piece.indexOf("=");
      if (equals > 0) {
        parameters.putIfAbsent(lower(piece.substring(0, equals)), piece.substring(equals + 1));
      }
    }
    return new Labelled(lower(pieces.get(0).toString()), parameters);
  }

  /** Outside quotes, without the spaces at its ends and after the first equals sign. */
  private static String trimmed(String text) {
    int value = text.indexOf('=') + 1;
    return text.substring(0, value).strip() + text.substring(value).strip();
  }

  private static String lower(String token) {
    return token.strip().toLowerCase(Locale.ROOT);
  }
}
