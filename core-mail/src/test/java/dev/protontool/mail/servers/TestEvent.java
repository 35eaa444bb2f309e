package dev.protontool.mail.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.Map;

/** One event of an hour, organised by Ada, for a letter to carry. */
public final class TestEvent {
  private final Map<String, String> lines = new LinkedHashMap<>();
  private String zones = "";

  private TestEvent() {}

  /** Its title is its UID. */
  public static TestEvent of(String uid, String utcStart) {
    return new TestEvent()
        .with(
            "UID:" + uid,
            "SUMMARY:" + uid,
            "DTSTAMP:20260601T080000Z",
            "SEQUENCE:0",
            "DTSTART:" + utcStart,
            "DURATION:PT1H",
            "ORGANIZER;CN=Ada:mailto:ada@sender.example");
  }

  /** Each line takes the place of its namesake, and a bare name removes that. */
  public TestEvent with(String... more) {
    for (String line : more) {
      lines.compute(line.split("[:;]", 2)[0], (name, old) -> name.equals(line) ? null : line);
    }
    return this;
  }

  public TestEvent defining(String zone) {
    zones = zone.replace("\n", "\r\n");
    return this;
  }

  public TestLetter in(TestLetter letter, String method) {
    return letter.file(
        "invite.ics",
        "text/calendar; charset=utf-8",
        ("BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//test//EN\r\nMETHOD:"
                + method
                + "\r\n"
                + zones
                + "BEGIN:VEVENT\r\n"
                + String.join("\r\n", lines.values())
                + "\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n")
            .getBytes(UTF_8));
  }
}
