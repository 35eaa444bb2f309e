package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Table;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.Events;
import dev.protontool.mail.EventsRequest;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "events",
    aliases = "list_events",
    sortOptions = false,
    description = "List the meetings that mail knows of, in local time.")
final class EventsCommand implements Callable<Record> {
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("EEE uuuu-MM-dd", Locale.ENGLISH);
  private static final DateTimeFormatter HOUR = DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT);

  @Option(
      names = "--since",
      paramLabel = "DAY",
      description = "First day included, as 2026-07-01. Default: today.")
  @Nullable String since;

  @Option(
      names = "--before",
      paramLabel = "DAY",
      description = "First day left out. Default: a week later.")
  @Nullable String before;

  private final MailCommands account;

  EventsCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public Record call() {
    EventsRequest request = EventsRequest.ofDays(since, before);
    return account
        .output()
        .show(account.withProgress(mail -> mail.listEvents(request)), this::show);
  }

  private void show(Events result) {
    Terminal terminal = account.output().terminal();
    if (result.events().isEmpty()) {
      terminal.line(
          "No meetings from %s to %s.".formatted(result.since(), result.before().minusDays(1)));
    } else {
      new Table<>(result.events())
          .exact("Day", event -> DAY.format(event.start()))
          .exact("Time", EventsCommand::time)
          .prose("Title", Events.Event::title)
          .exact("Answer", event -> Objects.toString(event.answer(), ""))
          .exact("Message", event -> event.ref().folder() + " " + event.ref().uid())
          .aside("Where", event -> Objects.toString(event.location(), ""))
          .aside("Clashes with", event -> String.join(", ", event.clashesWith()))
          .print(terminal);
    }
    if (result.more() > 0) {
      terminal.line("%s more follow. Ask again with a later --since.".formatted(result.more()));
    }
    RowLayout.print(List.of(), result.skipped(), account.output());
    RowLayout.printSkipped(result.skippedFolders(), terminal);
    if (!result.complete()) {
      terminal.line("Not all mail was seen, so there may be more.");
    }
    terminal.note(result.note());
  }

  private static String time(Events.Event event) {
    LocalDate lastDay = event.end().toLocalDate().minusDays(event.allDay() ? 1 : 0);
    String until = lastDay.equals(event.start().toLocalDate()) ? "" : " on " + lastDay;
    return event.allDay()
        ? "all day" + (until.isEmpty() ? "" : " to " + lastDay)
        : HOUR.format(event.start())
            + "-"
            + HOUR.format(event.end())
            + until
            + (event.zoneUnknown() ? " (unknown zone)" : "");
  }
}
