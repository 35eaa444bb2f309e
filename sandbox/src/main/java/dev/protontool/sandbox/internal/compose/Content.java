package dev.protontool.sandbox.internal.compose;

import static java.util.stream.Collectors.joining;

import dev.protontool.sandbox.internal.mime.EncodedWords;
import dev.protontool.sandbox.internal.mime.MimePart;
import dev.protontool.sandbox.internal.mime.Octets;
import dev.protontool.sandbox.internal.mime.TypedValue;
import java.util.ArrayList;
import java.util.List;

/** A message's parts as Proton keeps them: texts that become one body, and files. */
record Content(List<Text> texts, List<File> files) {
  record Text(String text, boolean html) {
    String asHtml() {
      return html
          ? text
          : "<div>"
              + text.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>\n")
              + "</div>";
    }
  }

  /** The content ID is empty unless the body shows the file. */
  record File(String name, String type, String contentId, String octets) {}

  static Content of(MimePart part) {
    TypedValue type = part.contentType();
    if (!type.type().startsWith("multipart/")) {
      return leaf(part);
    }
    List<Content> children = part.children().stream().map(Content::of).toList();
    List<Text> texts = new ArrayList<>();
    for (Content child : children) {
      if (!type.type().equals("multipart/alternative")) {
        texts.addAll(child.texts());
      } else if (hasHtml(child.texts()) || (!hasHtml(texts) && !child.texts().isEmpty())) {
        texts = new ArrayList<>(child.texts());
      }
    }
    return new Content(texts, children.stream().flatMap(child -> child.files().stream()).toList());
  }

  /** A calendar in a draft loses its method. */
  Content withoutMethods() {
    return new Content(
        texts,
        files.stream()
            .map(
                file ->
                    new File(
                        file.name(),
                        file.type().split(";", -1)[0],
                        file.contentId(),
                        file.octets()))
            .toList());
  }

  String body() {
    return texts.stream().map(hasHtml(texts) ? Text::asHtml : Text::text).collect(joining("\n"));
  }

  void writeTo(Letter letter) {
    if (hasHtml(texts)) {
      letter.html(MboxLines.without(body()));
    } else {
      letter.text(MboxLines.without(body()));
    }
    for (File file : files) {
      if (file.contentId().isEmpty()) {
        letter.attach(file.name(), file.type(), Octets.bytes(file.octets()));
      } else {
        letter.inline(file.contentId(), file.name(), file.type(), Octets.bytes(file.octets()));
      }
    }
  }

  /** A text part joins the body unless it is marked as an attachment, even if it has a name. */
  private static Content leaf(MimePart part) {
    TypedValue type = part.contentType();
    TypedValue disposition = TypedValue.parse(part.header().get("Content-Disposition"));
    boolean attached = disposition.type().equals("attachment");
    String method = type.parameters().getOrDefault("method", "");
    if (type.type().startsWith("text/") && !type.type().equals("text/calendar") && !attached) {
      String charset = type.parameters().getOrDefault("charset", "utf-8");
      String text = Octets.toText(Octets.recode(part.content(), charset)).replace("\r\n", "\n");
      return new Content(List.of(new Text(text, type.type().equals("text/html"))), List.of());
    }
    String name =
        disposition
            .parameters()
            .getOrDefault("filename", type.parameters().getOrDefault("name", "attachment.bin"));
    File file =
        new File(
            Octets.toText(EncodedWords.decode(name)),
            type.type() + (method.isEmpty() ? "" : "; method=" + method),
            attached ? "" : part.header().get("Content-Id"),
            part.content());
    return new Content(List.of(), List.of(file));
  }

  private static boolean hasHtml(List<Text> texts) {
    return texts.stream().anyMatch(Text::html);
  }
}
