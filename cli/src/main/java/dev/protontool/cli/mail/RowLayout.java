package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Table;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Row;
import dev.protontool.safety.Address;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list of messages as a table. */
final class RowLayout {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

  private RowLayout() {}

  static void print(List<Row> rows, List<MessageRef> skipped, Output output) {
    if (!rows.isEmpty()) {
      if (rows.stream().anyMatch(row -> row.snippet() != null || row.body() != null)) {
        rows.forEach(row -> withText(row, output.terminal()));
      } else {
        table(rows, output.terminal());
      }
      if (rows.stream().anyMatch(row -> !marks(row).isEmpty())) {
        output.suggest("U unread, * starred, A answered, + has documents, D draft");
      }
      output.suggest("To read one: " + NextCommand.read(rows.get(0).ref()));
    }
    printSkipped(
        skipped.stream().map(ref -> ref.folder() + " " + ref.uid()).toList(), output.terminal());
  }

  static void table(List<Row> rows, Terminal terminal) {
    if (rows.isEmpty()) {
      return;
    }
    boolean allInInbox = rows.stream().allMatch(row -> row.ref().folder().equals(MessageRef.INBOX));
    new Table<>(rows)
        .number("UID", row -> row.ref().uid())
        .exact("Folder", row -> allInInbox ? "" : row.ref().folder())
        .exact("Arrived", row -> time(row.date()))
        .number("Size", row -> size(row.size()))
        .exact("", RowLayout::marks)
        .prose("From", RowLayout::sender)
        .prose("Subject", Row::subject)
        .aside("Caution:", row -> Objects.toString(row.caution(), ""))
        .aside("Found in", row -> String.join(", ", row.matchedIn()))
        .aside("Also in", row -> String.join(", ", row.alsoIn()))
        .print(terminal);
  }

  /** The text is indented, so that it cannot pass for another message's heading. */
  private static void withText(Row row, Terminal terminal) {
    terminal.heading(
        Stream.of(
                row.ref().folder() + " " + row.ref().uid(),
                time(row.date()),
                size(row.size()),
                marks(row),
                sender(row),
                row.subject())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("  ")));
    printCaution(row.caution(), terminal);
    String found =
        row.matchedIn().isEmpty() ? "" : "In " + String.join(", ", row.matchedIn()) + ": ";
    terminal.lines(
        (found + Objects.toString(row.body(), Objects.toString(row.snippet(), ""))).indent(4));
    terminal.blankLine();
  }

  static void printCaution(@Nullable String caution, Terminal terminal) {
    if (caution != null) {
      terminal.line("Caution: " + caution);
    }
  }

  static void printSkipped(List<String> names, Terminal terminal) {
    if (!names.isEmpty()) {
      terminal.line("Skipped, because they could not be read: " + String.join(", ", names));
    }
  }

  static String time(OffsetDateTime time) {
    return TIME.format(time);
  }

  static String size(@Nullable Long bytes) {
    if (bytes == null) {
      return "";
    }
    return bytes < (1 << 20)
        ? ((bytes + 1023) >> 10) + " KB"
        : String.format(Locale.ROOT, "%.1f MB", bytes / (double) (1 << 20));
  }

  private static String marks(Row row) {
    return (row.unread() ? "U" : "")
        + (row.flagged() ? "*" : "")
        + (row.answered() ? "A" : "")
        + (row.documents().isEmpty() ? "" : "+")
        + (row.draft() ? "D" : "");
  }

  /** A name that could pass for an address gives way to the real one. */
  private static String sender(Row row) {
    Address from = row.from();
    if (from == null) {
      return "";
    }
    boolean named = !from.name().isBlank() && !from.name().matches("(?s).*[@＠].*");
    return named || from.address().isEmpty() ? from.name() : from.address();
  }
}
