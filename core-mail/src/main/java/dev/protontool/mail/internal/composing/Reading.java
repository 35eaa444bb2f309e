package dev.protontool.mail.internal.composing;

import dev.protontool.mail.internal.mime.Charsets;
import dev.protontool.mail.internal.mime.Layout;
import dev.protontool.mail.internal.mime.Part;
import dev.protontool.mail.internal.mime.PlainText;
import dev.protontool.mail.internal.mime.RawMessage;
import java.util.ArrayList;
import java.util.List;

/** What a recipient would find in some content. */
public record Reading(RawMessage message, PlainText body, List<Layout.File> files) {
  public List<String> fileNames() {
    return files.stream().map(Layout.File::name).toList();
  }

  public long fileBytes() {
    return files.stream().mapToLong(Layout.File::size).sum();
  }

  /** The body as shown, each file's name, and every part read as text, hidden ones included. */
  public List<String> texts() {
    List<String> texts = new ArrayList<>(List.of(body.text()));
    texts.addAll(fileNames());
    addTexts(message.root(), texts);
    return texts;
  }

  private void addTexts(Part part, List<String> texts) {
    if (part.isMultipart()) {
      part.children().forEach(child -> addTexts(child, texts));
    } else {
      // Whatever its name or label says, since those are the caller's to choose.
      byte[] bytes = Content.decoded(message, part);
      texts.add(Charsets.decode(bytes, part.charset()));
    }
  }
}
