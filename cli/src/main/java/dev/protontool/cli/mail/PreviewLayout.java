package dev.protontool.cli.mail;

import static java.util.stream.Collectors.joining;

import dev.protontool.cli.terminal.Margin;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.Failure;
import dev.protontool.mail.Preview;
import dev.protontool.safety.Address;
import java.util.List;
import java.util.stream.Stream;

/** What a change would do. No text from mail starts a line, so none can pass for our own. */
final class PreviewLayout {
  private PreviewLayout() {}

  static void print(Preview preview, Terminal terminal) {
    terminal.heading("Preview: " + preview.action());
    RowLayout.table(preview.messages(), terminal);
    if (preview.moreMessages() > 0) {
      terminal.line("And " + preview.moreMessages() + " more.");
    }
    Margin margin = new Margin(terminal);
    for (Preview.Written mail : mailsOf(preview)) {
      each("From:", List.of(mail.from()), margin);
      each("Reply-To:", mail.replyTo(), margin);
      each("To:", mail.to(), margin);
      each("Cc:", mail.cc(), margin);
      each("Bcc:", mail.bcc(), margin);
      each("Subject:", List.of(mail.subject()), margin);
      each("File:", mail.files(), margin);
      margin.quote(mail.body());
    }
    each("File:", preview.paths(), margin);
    each("Left out:", preview.failed().stream().map(PreviewLayout::describe).toList(), margin);
    each("Warning:", preview.warnings(), margin);
  }

  /** Names the recipients again, since a long text scrolls them out of sight. */
  static String question(Preview preview) {
    if (mailsOf(preview).isEmpty()) {
      return "Go ahead?";
    }
    return mailsOf(preview).stream()
        .flatMap(mail -> Stream.of(mail.to(), mail.cc(), mail.bcc()))
        .flatMap(List::stream)
        .map(Address::address)
        .collect(joining(", ", "Send this to ", "?"));
  }

  static String describe(Failure failure) {
    return "%s. %s (%s)".formatted(failure.uid(), failure.message(), failure.error());
  }

  private static List<Preview.Written> mailsOf(Preview preview) {
    return preview.mail() == null ? preview.mails() : List.of(preview.mail());
  }

  private static void each(String label, List<?> values, Margin margin) {
    values.forEach(value -> margin.field("%-10s".formatted(label), value.toString()));
  }
}
