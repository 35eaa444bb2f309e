package dev.protontool.sandbox.internal.mime;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;

/** A message or one of its parts, in octets with CRLF line ends. Any input parses. */
public final class MimePart {
  /** Deeper parts count as leaves, so that no message can exhaust the stack. */
  private static final int MAX_DEPTH = 200;

  private final String octets;
  private final int bodyStart;
  private final int depth;
  private final Header header;

  private MimePart(String octets, int depth) {
    int blankLine = octets.indexOf("\r\n\r\n");
    this.octets = octets;
    this.depth = depth;
    this.bodyStart =
        octets.startsWith("\r\n") ? 2 : blankLine < 0 ? octets.length() : blankLine + 4;
    this.header = new Header(headerBlock());
  }

  public static MimePart parse(String octets) {
    return new MimePart(octets, 0);
  }

  public String whole() {
    return octets;
  }

  public Header header() {
    return header;
  }

  /** The header with the blank line that ends it. */
  public String headerBlock() {
    return octets.substring(0, bodyStart);
  }

  public String body() {
    return octets.substring(bodyStart);
  }

  /** The body without its transfer encoding. Damaged base64 is an IllegalArgumentException. */
  public String content() {
    return switch (header.get("Content-Transfer-Encoding").toLowerCase(Locale.ROOT)) {
      case "base64" -> Octets.of(Base64.getMimeDecoder().decode(body()));
      case "quoted-printable" -> Octets.unescapeHex(body().replace("=\r\n", ""), '=');
      default -> body();
    };
  }

  public TypedValue contentType() {
    TypedValue given = TypedValue.parse(header.get("Content-Type"));
    return given.type().indexOf('/') > 0 ? given : new TypedValue("text/plain", given.parameters());
  }

  public boolean holdsMessage() {
    return depth < MAX_DEPTH && contentType().type().equals("message/rfc822");
  }

  /** The attached message if this part holds one, else this part. */
  public MimePart message() {
    return holdsMessage() ? new MimePart(body(), depth + 1) : this;
  }

  /** The parts of a multipart. As on Bridge, an attached message's parts count as its own. */
  public List<MimePart> children() {
    if (holdsMessage()) {
      return message().children();
    }
    TypedValue type = contentType();
    String boundary = type.parameters().get("boundary");
    boolean splits = type.type().startsWith("multipart/") && depth < MAX_DEPTH;
    return splits && boundary != null ? split("\r\n--" + boundary) : List.of();
  }

  private List<MimePart> split(String delimiter) {
    List<MimePart> parts = new ArrayList<>();
    int partStart = -1;
    for (int at = octets.indexOf(delimiter, bodyStart - 2);
        at >= 0;
        at = octets.indexOf(delimiter, at + 2)) {
      int lineEnd = octets.indexOf("\r\n", at + delimiter.length());
      lineEnd = lineEnd < 0 ? octets.length() : lineEnd;
      String rest = octets.substring(at + delimiter.length(), lineEnd).trim();
      if (!rest.isEmpty() && !rest.equals("--")) {
        continue;
      }
      if (partStart >= 0) {
        parts.add(new MimePart(octets.substring(Math.min(partStart, at), at), depth + 1));
      }
      if (rest.equals("--")) {
        return parts;
      }
      partStart = lineEnd + 2;
    }
    if (partStart >= 0 && partStart < octets.length()) {
      parts.add(new MimePart(octets.substring(partStart), depth + 1));
    }
    return parts;
  }
}
