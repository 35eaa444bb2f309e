package dev.protontool.cli.mail;

import static java.util.stream.Collectors.joining;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.AttachmentContent;
import dev.protontool.mail.Batch;
import dev.protontool.mail.Failure;
import dev.protontool.mail.Message;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Row;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Messages and attachments, laid out for reading. */
final class TextLayout {
  private final Output output;
  private final Terminal terminal;

  private final boolean brief;

  TextLayout(Output output) {
    this(output, false);
  }

  TextLayout(Output output, boolean brief) {
    this.brief = brief;
    this.output = output;
    terminal = output.terminal();
  }

  void message(Message message) {
    Row row = message.row();
    terminal.heading(name(row.ref()) + ": " + row.subject());
    RowLayout.printCaution(row.caution(), terminal);
    field("From", row.from() == null ? List.of() : List.of(row.from()));
    field("Reply-To", counted(message.replyTo(), message.moreReplyTo()));
    field("To", counted(row.to(), row.moreTo()));
    field("Cc", counted(message.cc(), message.moreCc()));
    field("Bcc", counted(message.bcc(), message.moreBcc()));
    field("Arrived", List.of(RowLayout.time(row.date())));
    field("Files", counted(row.documents(), row.moreDocuments()));
    terminal.blankLine();
    text(message.body(), message.hiddenTextRemoved());
    message.notes().forEach(terminal::note);
    if (message.nextOffset() != null) {
      output.suggest(
          "For the rest: %s%s --offset %s"
              .formatted(
                  NextCommand.read(row.ref()), brief ? " --brief" : "", message.nextOffset()));
    }
  }

  void attachment(AttachmentContent content, int page) {
    terminal.heading(name(content.ref()) + ": " + content.filename());
    if (content.text() != null) {
      text(content.text(), content.hiddenTextRemoved());
    }
    if (!content.images().isEmpty()) {
      terminal.note("This holds a picture, which an MCP client shows and a terminal does not.");
    }
    if (content.note() != null) {
      terminal.note(content.note());
    }
    String rest = "For the rest: " + NextCommand.attachment(content.ref(), content.part());
    if (content.nextOffset() != null) {
      output.suggest(
          rest + (page == 1 ? "" : " --page " + page) + " --offset " + content.nextOffset());
    } else if (content.nextPage() != null) {
      output.suggest(rest + " --page " + content.nextPage());
    }
  }

  <T> void batch(Batch<T> batch, Consumer<T> layout) {
    for (int i = 0; i < batch.results().size(); i++) {
      if (i > 0) {
        terminal.blankLine();
      }
      layout.accept(batch.results().get(i));
    }
    for (Failure failure : batch.failed()) {
      String file = failure.filename() == null ? "" : ", " + failure.filename();
      terminal
          .diagnostics()
          .line(
              "Not read: %s%s. %s (%s)"
                  .formatted(failure.uid(), file, failure.message(), failure.error()));
    }
    if (!batch.remaining().isEmpty()) {
      terminal.line(
          batch.remaining().stream()
              .map(String::valueOf)
              .collect(joining(" ", "These did not fit; ask for them next: ", "")));
    }
  }

  private void text(String text, boolean hiddenTextRemoved) {
    terminal.lines(text);
    if (hiddenTextRemoved) {
      terminal.note("Text that was hidden from view has been left out.");
    }
  }

  private void field(String label, List<?> values) {
    if (!values.isEmpty()) {
      terminal.line(
          "%-10s%s"
              .formatted(
                  label + ":", values.stream().map(Object::toString).collect(joining(", "))));
    }
  }

  private static String name(MessageRef ref) {
    return ref.folder() + " " + ref.uid();
  }

  private static List<?> counted(List<?> shown, int more) {
    return more == 0
        ? shown
        : Stream.concat(shown.stream(), Stream.of("and " + more + " more")).toList();
  }
}
