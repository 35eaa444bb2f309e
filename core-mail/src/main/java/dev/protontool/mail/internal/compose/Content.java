package dev.protontool.mail.internal.compose;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.FileTypes;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.mime.Layouts;
import dev.protontool.mail.internal.mime.Parts;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.mime.Transfer;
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
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.eclipse.angus.mail.util.QPEncoderStream;

/**
 * A message without its addressing: one MIME entity. The same text and files always give the same
 * bytes, so that a repeat or an approved message can be recognised.
 *
 * @param wire its Content- headers and its body, one byte to a char
 */
public record Content(String wire) {
  /** A file is held as it was read, in Base64, and within the whole message. */
  public static final int MEMORY_PER_BYTE = 6;

  private static final int LONGEST_NAME_BYTES = 255;

  /** Quoted-printable, since spam filters distrust text in Base64. */
  public static Content text(String text) {
    ByteArrayOutputStream encoded = new ByteArrayOutputStream();
    try (OutputStream encoder = new QPEncoderStream(encoded, 75)) {
      encoder.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Headings headings =
        new Headings()
            .raw("Content-Type", "text/plain; charset=utf-8")
            .raw("Content-Transfer-Encoding", "quoted-printable");
    // The soft break ends the last line, as mail must, without adding to the text.
    return new Content(headings + "\r\n" + encoded.toString(ISO_8859_1) + "=\r\n");
  }

  public static Content file(String name, byte[] bytes) {
    return file(name, FileTypes.ofName(name), bytes);
  }

  /** A message's file, to go out with another. */
  public static Content file(RawMessage message, Layout.File file) {
    return file(file.name(), labelled(file.type(), file.part()), decoded(message, file.part()));
  }

  /** A stored message's content, byte for byte. */
  public static Content of(RawMessage message) {
    StringBuilder wire = new StringBuilder();
    for (Headers.Field field : message.headers().fields()) {
      if (field.name().toLowerCase(Locale.ROOT).startsWith("content-")) {
        wire.append(field.name())
            .append(": ")
            .append(field.wireValue().replace('\r', ' '))
            .append("\r\n");
      }
    }
    Part everything = Parts.leaf("TEXT", "text/plain", Map.of(), null, "8bit", 0, null, Map.of());
    return new Content(wire + "\r\n" + new String(message.wireBytes(everything), ISO_8859_1));
  }

  /** A stored message's body, plain or HTML, without its files. */
  public static Content bodyOf(RawMessage message) {
    List<Content> pieces =
        Layouts.of(message.root()).body().stream()
            .map(
                part ->
                    encoded(
                        new Headings().raw("Content-Type", labelled(part.type(), part)),
                        decoded(message, part)))
            .toList();
    return pieces.isEmpty() ? text("") : pieces.get(0).with(pieces.subList(1, pieces.size()));
  }

  public Content with(List<Content> files) {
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
    StringJoiner mixed =
        new StringJoiner(
            next,
            "Content-Type: multipart/mixed; boundary=\"" + boundary + "\"\r\n" + next,
            "\r\n--" + boundary + "--\r\n");
    parts.forEach(part -> mixed.add(part.wire));
    return new Content(mixed.toString());
  }

  /** Read back as its recipient would, so that what is previewed and checked is what is sent. */
  public ParsedContent read() {
    RawMessage message = new RawMessage(wire);
    Layout layout = Layouts.of(message.root());
    return new ParsedContent(
        message, BodyText.of(layout.body(), message::wireBytes), layout.files());
  }

  private static Content file(String name, String type, byte[] bytes) {
    ParameterList parameters = new ParameterList();
    parameters.set("filename", fileName(name), "UTF-8");
    String disposition = new ContentDisposition("attachment", parameters).toString();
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
