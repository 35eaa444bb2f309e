package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Format;
import dev.protontool.mail.internal.compose.verbatim.TypedText;
import dev.protontool.mail.internal.html.Markdown;
import dev.protontool.mail.internal.html.QuotedHtml;
import dev.protontool.mail.internal.html.VerbatimHtml;
import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.Layouts;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Part;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The words of a message, or a stretch of them, as plain text or as HTML. */
record Body(String text, boolean html) {
  static final Body EMPTY = plain("");

  private static final Pattern PASSED_ON =
      Pattern.compile(
          "(?i)-{2,} ?(forwarded|original) message ?-{2,}\\s*|Begin forwarded message:\\s*");

  static Body plain(String text) {
    return new Body(text, false);
  }

  static Body typed(@Nullable String text, Format format) {
    if (text == null || text.isEmpty()) {
      return EMPTY;
    }
    String typed = TypedText.checked("The text", text);
    Body body = format == Format.PLAIN ? plain(typed) : new Body(Markdown.asHtml(typed), true);
    // Markdown can spell any character as a reference.
    TypedText.requireNoMore("The text", "", body.verbatim());
    return body;
  }

  /** A stored message's, with all of its HTML. */
  static Body of(RawMessage message) {
    Layout layout = Layouts.of(message.root());
    BodyText reader = new BodyText(layout, BodyText.Detail.LINKS);
    if (layout.body().stream().noneMatch(Body::isHtml)
        || reader.whole(message::wireBytes).notes().contains(BodyText.IS_TWIN)) {
      return plain(reader.whole(message::wireBytes).text());
    }
    return layout.body().stream()
        .map(
            part ->
                isHtml(part)
                    ? new Body(
                        BodyText.decodeHtml(Content.decoded(message, part), part.charset()), true)
                    : plain(reader.read(List.of(part), message::wireBytes).text()))
        .reduce(EMPTY, Body::then);
  }

  /** This, and below it another. If either is HTML, both are. */
  Body then(Body next) {
    if (text.isBlank() || next.text.isBlank()) {
      return next.text.isBlank() ? this : next;
    }
    return html || next.html
        ? new Body(asHtml() + next.asHtml(), true)
        : plain(text.stripTrailing() + "\n\n" + next.text);
  }

  /** As a person sees it, with the targets of its links. */
  String shown() {
    return html ? BodyText.ofHtml(text).text() : text;
  }

  /** With all that a person would not see. */
  String verbatim() {
    return html ? VerbatimHtml.of(text).text() : text;
  }

  /** Whether it says all that another does, however the lines are broken or quoted. */
  boolean repeats(Body other) {
    return bare(shown()).contains(bare(other.shown()));
  }

  /** The earlier mail with which it ends, from the line that introduces that. */
  Body quotation() {
    if (html) {
      return new Body(QuotedHtml.in(text), true);
    }
    List<String> lines = text.lines().toList();
    int start =
        IntStream.range(0, lines.size())
            .filter(at -> PASSED_ON.matcher(lines.get(at)).matches())
            .findFirst()
            .orElse(-1);
    int end = lines.size();
    if (start < 0) {
      int last = lines.size() - 1;
      while (last >= 0 && !lines.get(last).startsWith(">")) {
        last--;
      }
      start = last;
      while (start >= 0 && (lines.get(start).startsWith(">") || lines.get(start).isBlank())) {
        start--;
      }
      end = last + 1;
      start += start >= 0 && lines.get(start).strip().matches(".*[:：]") ? 0 : 1;
    }
    return plain(String.join("\n", lines.subList(start, end)).strip());
  }

  /** What stands before a quotation, in a text that repeats it. */
  static String above(String text, Body quotation) {
    String first =
        bare(
            quotation.shown().lines().filter(line -> !bare(line).isEmpty()).findFirst().orElse(""));
    return text.lines()
        .takeWhile(
            line ->
                bare(line).isEmpty()
                    || !(bare(line).equals(first)
                        || (bare(line).length() > 20 && first.startsWith(bare(line)))))
        .collect(Collectors.joining("\n"));
  }

  String asHtml() {
    return html ? text : Markdown.ofPlain(text);
  }

  private static String bare(String text) {
    return text.replaceAll("[\\s>\\u00A0]+", "");
  }

  static boolean isHtml(Part part) {
    return part.type().equals("text/html");
  }
}
