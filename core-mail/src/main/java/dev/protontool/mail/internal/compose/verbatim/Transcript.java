package dev.protontool.mail.internal.compose.verbatim;

import dev.protontool.mail.internal.html.VerbatimHtml;
import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.Charsets;
import dev.protontool.mail.internal.mime.HeaderText;
import dev.protontool.mail.internal.mime.Layouts;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.mime.Transfer;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Link;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.text.Invisible;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that the bytes of a message say, short of opening its documents. The reader of incoming mail
 * leaves out what a person would not see, which is just what must be shown here.
 *
 * @param versions each alternative to the text that says something else
 * @param enclosures each attached mail, with its headers, and each attached calendar
 * @param unread the names of the attached mails that are too deep or too intricate to be shown
 */
public record Transcript(
    String text,
    List<Link> links,
    List<String> versions,
    List<Enclosure> enclosures,
    List<String> unread) {
  private static final int DEEPEST_MAIL = 5;
  private static final Pattern WORD_GAP = Pattern.compile("[^\\p{L}\\p{N}]+");

  public record Enclosure(String name, String text) {}

  public static Transcript of(RawMessage message) {
    return of(message, 0);
  }

  /** Everything, as it would be searched. */
  public Stream<String> texts() {
    return Stream.of(Stream.of(text), versions.stream(), enclosures.stream().map(Enclosure::text))
        .flatMap(texts -> texts);
  }

  private static Transcript of(RawMessage message, int depth) {
    Layout layout = Layouts.of(message.root());
    StringJoiner body = new StringJoiner("\n\n");
    List<Link> links = new ArrayList<>();
    for (Part part : layout.body()) {
      if (!part.type().startsWith("application/")) {
        VerbatimHtml piece = read(message, part);
        body.add(piece.text());
        links.addAll(piece.links());
      }
    }
    String text = body.toString();
    List<String> versions =
        message
            .root()
            .leaves()
            .filter(part -> !layout.body().contains(part))
            .filter(part -> layout.files().stream().noneMatch(file -> file.part().equals(part)))
            .map(part -> read(message, part).text())
            .filter(version -> !repeats(version, text, message, layout))
            .toList();
    List<Enclosure> enclosures = new ArrayList<>();
    List<String> unread = new ArrayList<>();
    for (Layout.File file : layout.files()) {
      if (file.type().equals("text/calendar") && !isAlternative(file)) {
        String unfolded = read(message, file.part()).text().replaceAll("\\r?\\n[ \\t]", "");
        enclosures.add(new Enclosure(file.name(), unfolded));
      } else if (file.type().equals("message/rfc822")) {
        try {
          if (depth == DEEPEST_MAIL) {
            throw Layout.tooComplex();
          }
          RawMessage inner = new RawMessage(decoded(message, file.part()));
          Transcript said = of(inner, depth + 1);
          enclosures.add(new Enclosure(file.name(), said.below(inner)));
          unread.addAll(said.unread);
        } catch (ToolException e) {
          unread.add(file.name());
        }
      }
    }
    return new Transcript(text, links, versions, enclosures, unread);
  }

  /** An answer to an invitation says in a calendar what its text says in words. */
  public static boolean isAlternative(Layout.File file) {
    return file.type().equals("text/calendar")
        && file.part().name().isEmpty()
        && !file.part().attached();
  }

  private String below(RawMessage message) {
    Stream<String> headers =
        message.headers().fields().stream()
            .map(field -> field.name() + ": " + HeaderText.verbatim(field.wireValue()));
    Stream<String> files =
        Layouts.of(message.root()).files().stream().map(file -> "[file: " + file.name() + "]");
    return Stream.concat(
            Stream.of(headers.collect(Collectors.joining("\n"))), Stream.concat(texts(), files))
        .collect(Collectors.joining("\n\n"));
  }

  /** It has only words of the text, or is the very twin that is made of a page here. */
  private static boolean repeats(String version, String text, RawMessage message, Layout layout) {
    Set<String> words = WORD_GAP.splitAsStream(text).collect(Collectors.toSet());
    return (Invisible.without(version).length() == version.length()
            && WORD_GAP
                .splitAsStream(version)
                .allMatch(word -> word.isEmpty() || words.contains(word)))
        || layout.body().stream()
            .filter(Transcript::isHtml)
            .map(page -> BodyText.ofHtml(html(message, page)).text())
            .anyMatch(twin -> twin.replaceAll("\\s+", "").equals(version.replaceAll("\\s+", "")));
  }

  private static VerbatimHtml read(RawMessage message, Part part) {
    return isHtml(part)
        ? VerbatimHtml.of(html(message, part))
        : new VerbatimHtml(Charsets.decode(decoded(message, part), part.charset()), List.of());
  }

  private static boolean isHtml(Part part) {
    return part.type().endsWith("html");
  }

  private static String html(RawMessage message, Part part) {
    return BodyText.decodeHtml(decoded(message, part), part.charset());
  }

  private static byte[] decoded(RawMessage message, Part part) {
    return Transfer.decode(part, message.wireBytes(part));
  }
}
