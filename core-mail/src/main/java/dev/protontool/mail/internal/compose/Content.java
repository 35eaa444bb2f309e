package dev.protontool.mail.internal.compose;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.Enclosed;
import dev.protontool.mail.internal.mime.FileTypes;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.mime.Layouts;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.mime.Transfer;
import dev.protontool.mail.internal.mime.Uuencoded;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.safety.shared.files.Fingerprints;
import jakarta.mail.internet.ContentDisposition;
import jakarta.mail.internet.ParameterList;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.angus.mail.util.QPEncoderStream;

/**
 * A message without its addressing: one MIME entity. The same text and files always give the same
 * bytes, so that a repeat or an approved message can be recognised.
 *
 * @param wire its Content- headers and its body, one byte to a char
 * @param sources where each file that a caller named came from, by the fingerprint of its bytes
 */
public record Content(String wire, Map<String, String> sources) {
  /** A file is held as it was read, in Base64, and within the whole message. */
  public static final int MEMORY_PER_BYTE = 6;

  private static final int LONGEST_NAME_BYTES = 255;
  private static final Pattern EMPTY_LINE = Pattern.compile("(?md)^\\r?\\n");
  private static final Pattern TEXT_TYPE =
      Pattern.compile("(?im)^Content-Type:\\s*text/(plain|html)\\b");
  private static final Pattern METHOD = Pattern.compile("(?m)^METHOD:([A-Z]{1,20})$");

  private Content(String wire) {
    this(wire, Map.of());
  }

  /** Quoted-printable, since spam filters distrust text in Base64. */
  public static Content text(String text) {
    return text("text/plain", Uuencoded.keptAsText(FromLines.protectedIn(text, false)));
  }

  static Content text(String type, String text) {
    ByteArrayOutputStream encoded = new ByteArrayOutputStream();
    try (OutputStream encoder = new QPEncoderStream(encoded, 75)) {
      encoder.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Headings headings =
        new Headings()
            .raw("Content-Type", type + "; charset=utf-8")
            .raw("Content-Transfer-Encoding", "quoted-printable");
    // The soft break ends the last line, as mail must, without adding to the text.
    return new Content(
        headings + "\r\n" + encoded.toString(ISO_8859_1) + (text.endsWith("\n") ? "" : "=\r\n"));
  }

  public static Content file(String name, byte[] bytes) {
    return file(name, FileTypes.ofName(name), bytes);
  }

  /** A message's file, to go out with another. */
  static Content file(String name, Layout.File file, byte[] bytes) {
    // A calendar that loses its method is no invitation.
    Matcher method =
        METHOD.matcher(file.type().equals("text/calendar") ? new String(bytes, ISO_8859_1) : "");
    return file(
        name,
        labelled(file.type(), file.part()) + (method.find() ? "; method=" + method.group(1) : ""),
        bytes);
  }

  /** A body with the files of a stored message: those that it shows embedded, and others beside. */
  static Content of(Body body, RawMessage source, boolean withDocuments) {
    List<Content> pictures = new ArrayList<>();
    List<Content> documents = new ArrayList<>();
    String page = body.html() ? body.text().replace("%40", "@").toLowerCase(Locale.ROOT) : "";
    for (Layout.File file : Layouts.of(source.root()).files()) {
      String id = file.part().contentId();
      if (id.matches("[!-~]{1,200}")
          && file.type().startsWith("image/")
          && page.contains("cid:" + id.toLowerCase(Locale.ROOT))) {
        Headings headings =
            new Headings()
                .raw("Content-Type", file.type())
                .raw("Content-Disposition", disposition("inline", file.name()))
                .raw("Content-ID", "<" + id + ">");
        pictures.add(encoded(headings, decoded(source, file.part())));
      } else if (withDocuments && !file.inline()) {
        documents.add(file(file.name(), file, decoded(source, file.part())));
      }
    }
    return of(body, pictures, List.of()).with(documents);
  }

  /** The files that were encoded in a message's text, which its body now only names. */
  static List<Content> uuencodedIn(RawMessage message) {
    return Enclosed.inTextOf(message).stream().map(file -> file(file.name, file.bytes)).toList();
  }

  static Content of(Body body) {
    return of(body, List.of(), List.of());
  }

  /** The plain twin is made from the HTML, so the two cannot say different things. */
  static Content of(Body body, List<Content> pictures, List<Content> moreAlternatives) {
    List<Content> alternatives = new ArrayList<>();
    if (body.html()) {
      alternatives.add(
          text("text/html", FromLines.protectedIn(body.text(), true))
              .joined("related; type=\"text/html\"", pictures));
    }
    alternatives.addAll(moreAlternatives);
    return text(body.shown()).joined("alternative", alternatives);
  }

  /** A stored message's content, byte for byte. */
  public static Content stored(byte[] message) {
    StringBuilder wire = new StringBuilder();
    for (Headers.Field field : Headers.parse(message).fields()) {
      if (field.name().toLowerCase(Locale.ROOT).startsWith("content-")) {
        wire.append(field.name())
            .append(": ")
            .append(field.wireValue().replace('\r', ' '))
            .append("\r\n");
      }
    }
    String[] headersAndRest = EMPTY_LINE.split(new String(message, ISO_8859_1), 2);
    return new Content(wire + "\r\n" + (headersAndRest.length == 2 ? headersAndRest[1] : ""));
  }

  /**
   * With a parameter on its text's type. Bridge passes none on, but counts it when it tells a
   * repeat, so it cannot take this for other mail and drop it with an OK.
   */
  Content markedAs(String unique) {
    return new Content(TEXT_TYPE.matcher(wire).replaceFirst("$0;\r\n x-copy=" + unique));
  }

  /** This file, with the path or the message that it was taken from. */
  Content from(String source) {
    RawMessage file = new RawMessage(wire);
    return new Content(wire, Map.of(Fingerprints.of(decoded(file, file.root())), source));
  }

  Optional<String> sourceOf(byte[] file) {
    return Optional.ofNullable(sources.get(Fingerprints.of(file)));
  }

  public Content with(List<Content> files) {
    return joined("mixed", files);
  }

  private Content joined(String kind, List<Content> files) {
    if (files.isEmpty()) {
      return this;
    }
    List<Content> parts = new ArrayList<>(List.of(this));
    parts.addAll(files);
    // No part can hold its own digest, so none can end the others early.
    String digests =
        parts.stream().map(part -> Fingerprints.of(part.wire)).collect(Collectors.joining());
    String boundary = "=_" + Fingerprints.of(digests, 18);
    // A joiner makes the one copy, where a builder would make three.
    String next = "\r\n--" + boundary + "\r\n";
    StringJoiner whole =
        new StringJoiner(
            next,
            "Content-Type: multipart/" + kind + ";\r\n boundary=\"" + boundary + "\"\r\n" + next,
            "\r\n--" + boundary + "--\r\n");
    parts.forEach(part -> whole.add(part.wire));
    Map<String, String> all = new HashMap<>();
    parts.forEach(part -> all.putAll(part.sources));
    return new Content(whole.toString(), all);
  }

  /** Read back as its recipient would, so that what is previewed and checked is what is sent. */
  public ParsedContent read() {
    RawMessage message = new RawMessage(wire);
    Layout layout = Layouts.of(message.root());
    return new ParsedContent(message, BodyText.of(message), layout.files());
  }

  private static String disposition(String kind, String name) {
    ParameterList parameters = new ParameterList();
    parameters.set("filename", fileName(name), "UTF-8");
    return new ContentDisposition(kind, parameters).toString();
  }

  private static Content file(String name, String type, byte[] bytes) {
    String disposition = disposition("attachment", name);
    if (type.startsWith("message/rfc822")) {
      // MIME forbids Base64 for an attached message.
      Headings headings =
          new Headings()
              .raw("Content-Type", "message/rfc822")
              .raw("Content-Disposition", disposition)
              .raw("Content-Transfer-Encoding", "8bit");
      return new Content(
          headings + "\r\n" + new String(bytes, ISO_8859_1).replaceAll("\\r\\n|\\r|\\n", "\r\n"));
    }
    return encoded(
        new Headings().raw("Content-Type", type).raw("Content-Disposition", disposition), bytes);
  }

  /** Short enough for one header line once encoded. The end stays, as it tells the type. */
  private static String fileName(String given) {
    String name = Headings.oneLine(given).replace("=?", "=_");
    while (name.getBytes(UTF_8).length > LONGEST_NAME_BYTES) {
      name = name.substring(name.offsetByCodePoints(0, 1));
    }
    return name;
  }

  private static Content encoded(Headings headings, byte[] bytes) {
    return new Content(
        headings.raw("Content-Transfer-Encoding", "base64")
            + "\r\n"
            + Base64.getMimeEncoder().encodeToString(bytes)
            + "\r\n");
  }

  private static String labelled(String type, Part part) {
    String charset = part.charset();
    return charset != null && charset.matches("[\\w.:-]+")
        ? type + "; charset=\"" + charset + "\""
        : type;
  }

  static byte[] decoded(RawMessage message, Part part) {
    return Transfer.decode(part, message.wireBytes(part));
  }
}
