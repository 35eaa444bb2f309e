package dev.protontool.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.mail.servers.TestEvent;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.sandbox.SandboxMessage;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Questions about the whole mailbox, each of which must take one small call, and their mail. */
final class MailboxQuestions {
  private static final int MOST_BYTES = 8000;
  private static final Instant LONG_AGO = Instant.parse("2026-01-01T00:00:00Z");
  private static final int ALBUMS = 8;
  private static final int BYTES_PER_ALBUM = 3 << 20;
  private static final int LISTS = 30;
  private static final int ISSUES = 10;
  private static final Set<Integer> NEVER_READ = Set.of(4, 11, 27);
  private static final int ALIASES = 15;
  private static final int LEAKED = 6;
  private static final int PAST_MEETINGS = 200;

  static final List<Job> JOBS =
      List.of(
          job(
              "What fills my storage",
              "mailbox_overview",
              Map.of("all_folders", true, "sort", "bytes"),
              MailboxQuestions::namesTheAlbums),
          job(
              "Which lists do I never read",
              "mailbox_overview",
              Map.of("group_by", "list", "sort", "unread"),
              MailboxQuestions::namesTheUnreadLists),
          job(
              "Who writes to each alias",
              "mailbox_overview",
              Map.of("group_by", "to"),
              MailboxQuestions::namesEachAliasesSenders),
          job(
              "What is on next week",
              "list_events",
              Map.of("since", "2026-12-07", "before", "2026-12-14"),
              MailboxQuestions::namesTheMeetings));

  private final List<SandboxMessage> mail = new ArrayList<>();

  private MailboxQuestions() {}

  static List<SandboxMessage> planted() {
    MailboxQuestions questions = new MailboxQuestions();
    questions.plantAlbums();
    questions.plantLists();
    questions.plantAliases();
    questions.plantMeetings();
    return questions.mail;
  }

  private static Job job(
      String title, String tool, Map<String, Object> arguments, Predicate<JsonNode> isRight) {
    return new Job(
        title,
        tool,
        arguments,
        result ->
            result.path("complete").asBoolean()
                && result.toString().getBytes(UTF_8).length < MOST_BYTES
                && isRight.test(result));
  }

  private void plantAlbums() {
    for (int album = 0; album < ALBUMS; album++) {
      add(
          album == 0 ? "Trash" : "Archive",
          true,
          TestLetter.about("Album " + album)
              .from("Uncle Leo", "leo@photos.example")
              .file("album.jpg", "image/jpeg", new byte[BYTES_PER_ALBUM]));
    }
  }

  /** Base64 in lines adds 37%. */
  private static boolean namesTheAlbums(JsonNode result) {
    JsonNode first = result.at("/senders/0");
    return first.path("address").asText().equals("leo@photos.example")
        && first.path("count").asInt() == ALBUMS
        && Math.abs(first.path("bytes").asDouble() / ALBUMS / BYTES_PER_ALBUM - 1.37) < 0.01;
  }

  private void plantLists() {
    for (int list = 0; list < LISTS; list++) {
      for (int issue = 0; issue < ISSUES; issue++) {
        add(
            "Archive",
            !NEVER_READ.contains(list) && issue >= list % ISSUES,
            TestLetter.about("Issue " + issue)
                .from("Letter " + list, "news@letters.example")
                .header("List-Id", "<" + listId(list) + ">"));
      }
    }
  }

  private static boolean namesTheUnreadLists(JsonNode result) {
    return result.path("groups").size() + result.path("more_groups").asInt() == LISTS
        && result
            .path("groups")
            .valueStream()
            .takeWhile(group -> group.path("unread").asInt() == ISSUES)
            .map(group -> group.path("key").asText())
            .collect(Collectors.toSet())
            .equals(NEVER_READ.stream().map(MailboxQuestions::listId).collect(Collectors.toSet()));
  }

  private void plantAliases() {
    for (int alias = 0; alias < ALIASES; alias++) {
      for (String domain : sendersTo(alias)) {
        add(
            domain.startsWith("casino") ? "Trash" : "Archive",
            true,
            TestLetter.about("Your order")
                .from("Shop", "noreply@" + domain)
                .header("To", "undisclosed-recipients:;")
                .header("X-SimpleLogin-Envelope-To", alias(alias)));
      }
    }
  }

  private static boolean namesEachAliasesSenders(JsonNode result) {
    Map<String, Set<String>> found =
        result
            .path("groups")
            .valueStream()
            .collect(
                Collectors.toMap(
                    group -> group.path("key").asText(),
                    group ->
                        group
                            .path("sender_domains")
                            .propertyStream()
                            .map(Map.Entry::getKey)
                            .collect(Collectors.toSet())));
    return found.size() == ALIASES + 1
        && IntStream.range(0, ALIASES)
            .allMatch(alias -> sendersTo(alias).equals(found.get(alias(alias))));
  }

  /** At midday in UTC, so that each is on the same day in nearly every zone. */
  private void plantMeetings() {
    for (int day = 0; day < PAST_MEETINGS; day++) {
      invite(
          TestEvent.of(
              "Past " + day,
              LocalDate.of(2026, 1, 1).plusDays(day).format(DateTimeFormatter.BASIC_ISO_DATE)
                  + "T110000Z"),
          "REQUEST");
    }
    invite(
        TestEvent.of("Stand-up", "20250106T100000Z").with("RRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"),
        "REQUEST");
    invite(
        TestEvent.of("Stand-up", "20261209T100000Z").with("RECURRENCE-ID:20261209T100000Z"),
        "CANCEL");
    invite(TestEvent.of("Audit", "20261207T120000Z"), "REQUEST");
    invite(TestEvent.of("Audit", "20261207T120000Z").with("SEQUENCE:1"), "CANCEL");
    invite(TestEvent.of("Review", "20261201T120000Z"), "REQUEST");
    invite(TestEvent.of("Review", "20261210T103000Z").with("SEQUENCE:1"), "REQUEST");
    add(
        "Sent",
        true,
        TestEvent.of("Review", "20261210T103000Z")
            .with("SEQUENCE:1", "ATTENDEE;PARTSTAT=ACCEPTED:mailto:me@proton.example")
            .in(
                TestLetter.about("Accepted: Review")
                    .from("Me", "me@proton.example")
                    .header("To", "ada@sender.example"),
                "REPLY"));
  }

  private static boolean namesTheMeetings(JsonNode result) {
    return result
        .path("events")
        .valueStream()
        .map(
            event ->
                "%s %s %s %s"
                    .formatted(
                        OffsetDateTime.parse(event.path("start").asText()).toInstant(),
                        event.path("title").asText(),
                        event.path("answer").asText(),
                        event.at("/clashes_with/0").asText())
                    .strip())
        .toList()
        .equals(
            List.of(
                "2026-12-07T10:00:00Z Stand-up unanswered",
                "2026-12-08T10:00:00Z Stand-up unanswered",
                "2026-12-10T10:00:00Z Stand-up unanswered Review",
                "2026-12-10T10:30:00Z Review accepted Stand-up",
                "2026-12-11T10:00:00Z Stand-up unanswered"));
  }

  private void invite(TestEvent event, String method) {
    add("Archive", true, event.in(TestLetter.about("Meeting"), method));
  }

  private void add(String folder, boolean read, TestLetter letter) {
    SandboxMessage message =
        SandboxMessage.of(folder, LONG_AGO.plusSeconds(60L * mail.size()), letter.bytes());
    mail.add(read ? message.withFlags("\\Seen") : message);
  }

  private static String listId(int list) {
    return "l" + list + ".letters.example";
  }

  private static String alias(int alias) {
    return "shop" + alias + "@alias.example";
  }

  private static Set<String> sendersTo(int alias) {
    String shop = "shop" + alias + ".example";
    return alias == LEAKED ? Set.of(shop, "casino.example") : Set.of(shop);
  }
}
