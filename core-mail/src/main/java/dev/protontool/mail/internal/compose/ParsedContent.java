package dev.protontool.mail.internal.compose;

import dev.protontool.mail.internal.compose.verbatim.Spellings;
import dev.protontool.mail.internal.compose.verbatim.Transcript;
import dev.protontool.mail.internal.mime.Charsets;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.safety.shared.files.Fingerprints;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a recipient would find in some content. */
public record ParsedContent(RawMessage message, PlainText body, List<Layout.File> files) {
  private static final Pattern STAMP = Pattern.compile("(?m)^DTSTAMP:.*$");
  private static final int DEEPEST_MAIL = 5;

  public List<String> fileNames() {
    return files.stream().map(Layout.File::name).toList();
  }

  public long fileBytes() {
    return files.stream().mapToLong(Layout.File::size).sum();
  }

  /** All that a question would show, each file's name, and every part read as text. */
  public Stream<Reader> texts() {
    Stream<String> shown = Stream.concat(Transcript.of(message).texts(), fileNames().stream());
    return Stream.concat(shown.flatMap(Spellings::of).map(StringReader::new), textsOf(message, 0));
  }

  /**
   * As Bridge tells a repeat: without the white space around a text. The time at which a calendar
   * was written is left out too, or no approval would hold for the repeated call.
   */
  String fingerprint() {
    return message.root().leaves().map(this::fingerprint).collect(Collectors.joining(" "));
  }

  private String fingerprint(Part part) {
    byte[] bytes = Content.decoded(message, part);
    if (!part.type().startsWith("text/") || part.attached()) {
      return part.type() + part.name() + Fingerprints.of(bytes);
    }
    String text = Charsets.decode(bytes, part.charset());
    String lasting =
        part.type().equals("text/calendar") ? STAMP.matcher(text).replaceAll("") : text;
    return Fingerprints.of(Content.text(part.type(), lasting.strip()).wire());
  }

  private static Stream<Reader> textsOf(RawMessage message, int depth) {
    return message
        .root()
        .leaves()
        .flatMap(
            part -> {
              byte[] bytes = Content.decoded(message, part);
              // Whatever its name or label says, since those are the caller's to choose.
              Stream<Reader> own = Charsets.everyReading(bytes, part.charset());
              return part.type().equals("message/rfc822") && depth < DEEPEST_MAIL
                  ? Stream.concat(own, textsOf(new RawMessage(bytes), depth + 1))
                  : own;
            });
  }
}
