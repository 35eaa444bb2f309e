package dev.protontool.sandbox;

import dev.protontool.sandbox.internal.account.Names;
import dev.protontool.sandbox.internal.compose.Letter;
import dev.protontool.sandbox.internal.compose.Person;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Dates and collects the sample account's mail. */
final class SamplePost {
  static final Person ME = new Person(Names.OWNER_NAME, Names.OWNER);

  private final List<SandboxMessage> messages = new ArrayList<>();
  private final Instant now;
  private final Instant quarterStart;

  SamplePost(Instant now) {
    ZoneId zone = ZoneId.systemDefault();
    this.now = now.truncatedTo(ChronoUnit.SECONDS);
    this.quarterStart =
        LocalDate.ofInstant(now, zone)
            .with(IsoFields.DAY_OF_QUARTER, 1)
            .atStartOfDay(zone)
            .toInstant();
  }

  /** The odd minutes keep the times from all looking alike. */
  Instant hoursAgo(long hours) {
    return now.minus(Duration.ofHours(hours)).minus(Duration.ofMinutes(hours * 17 % 60));
  }

  Instant daysAgo(long days) {
    return hoursAgo(days * 24 + days % 5);
  }

  /** A time this far through the part of the quarter that has passed, however short that is. */
  Instant thisQuarter(int percent) {
    return quarterStart.plusSeconds(
        Duration.between(quarterStart, now).toSeconds() * percent / 100);
  }

  Instant lastQuarter() {
    return quarterStart.minus(Duration.ofHours(19 * 24 + 14));
  }

  /** The Message-ID that {@link #from} and {@link #to} will give the next message collected. */
  String nextId(Person sender) {
    return "<sample-" + (messages.size() + 1) + "@" + sender.domain() + ">";
  }

  Letter from(Person sender, String subject, Instant date) {
    return new Letter(nextId(sender), sender, ME, subject, date).received();
  }

  Letter to(Person recipient, String subject, Instant date) {
    return new Letter(nextId(ME), ME, recipient, subject, date);
  }

  /** Each mark is a flag or a label. */
  void file(Letter letter, String folder, String... marks) {
    messages.add(
        SandboxMessage.of(folder, letter.date(), letter.bytes())
            .withFlags(
                Arrays.stream(marks).filter(mark -> mark.startsWith("\\")).toArray(String[]::new))
            .withLabels(
                Arrays.stream(marks)
                    .filter(mark -> !mark.startsWith("\\"))
                    .toArray(String[]::new)));
  }

  List<SandboxMessage> oldestFirst() {
    return messages.stream().sorted(Comparator.comparing(SandboxMessage::arrived)).toList();
  }
}
