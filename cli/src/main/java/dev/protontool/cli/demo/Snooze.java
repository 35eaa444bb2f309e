package dev.protontool.cli.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.Row;
import dev.protontool.sandbox.SandboxMessage;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.TemporalAdjusters;
import java.util.List;

final class Snooze implements Chapter {
  @Override
  public String question() {
    return "Snooze the reminder about my accounts until Monday.";
  }

  @Override
  public void play(Stage stage) {
    List<Row> reminder = stage.search("--subject", "annual accounts");
    LocalDate monday =
        LocalDate.now(ZoneId.systemDefault())
            .plusDays(1)
            .with(TemporalAdjusters.next(DayOfWeek.MONDAY));
    stage.mail("snooze", reminder, "--until", monday + "T09:00");
    stage.say("It would come back unread then. But its sender writes again first.");
    String mail =
        """
        From: Companies House <noreply@companies-house.example>\r
        To: me@proton.example\r
        Subject: Re: %s\r
        Message-ID: <sooner@companies-house.example>\r
        \r
        A correction: your accounts are due this Friday.\r
        """
            .formatted(reminder.get(0).subject());
    stage.arrives(SandboxMessage.of("INBOX", Instant.now(), mail.getBytes(UTF_8)));
    stage.runWhatIsDue();
    stage.search("--subject", "annual accounts");
    stage.say("Any running mail server does that each minute, and so does the service.");
  }
}
