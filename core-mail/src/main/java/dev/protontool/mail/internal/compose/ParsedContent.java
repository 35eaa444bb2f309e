package dev.protontool.mail.internal.compose;

import dev.protontool.mail.internal.mime.Charsets;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.mail.internal.model.PlainText;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.stream.Stream;

/** What a recipient would find in some content. */
public record ParsedContent(RawMessage message, PlainText body, List<Layout.File> files) {
  public List<String> fileNames() {
    return files.stream().map(Layout.File::name).toList();
  }

  public long fileBytes() {
    return files.stream().mapToLong(Layout.File::size).sum();
  }

  /** The body as shown, each file's name, and every part read as text, hidden ones included. */
  public Stream<Reader> texts() {
    Stream<String> shown = Stream.concat(Stream.of(body.text()), fileNames().stream());
    return Stream.concat(shown.map(StringReader::new), textsOf(message.root()));
  }

  private Stream<Reader> textsOf(Part part) {
    if (part.isMultipart()) {
      return part.children().stream().flatMap(this::textsOf);
    }
    // Whatever its name or label says, since those are the caller's to choose.
    return Charsets.everyReading(Content.decoded(message, part), part.charset());
  }
}
