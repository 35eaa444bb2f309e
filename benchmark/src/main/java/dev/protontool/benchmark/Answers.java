package dev.protontool.benchmark;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.sandbox.GeneratedAccount.Truth;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Compares the product's results with what the generator knows to be true. */
final class Answers {
  private static final int SENDERS_LISTED = 20;

  private record Row(
      Instant arrived,
      String folder,
      String from,
      String subject,
      boolean unread,
      Set<String> alsoIn) {}

  private record Sender(String address, long count, long unread, Instant latest) {}

  private Answers() {}

  static void check(Task task, List<Truth> right, List<JsonNode> pages) {
    JsonNode last = pages.get(pages.size() - 1);
    pages.forEach(page -> require(task, page.has("skipped") || page.has("skipped_folders"), false));
    require(task, last.path("complete").asBoolean(true), true);
    if (task == Task.OVERVIEW) {
      checkOverview(right, last);
    } else if (task == Task.READ) {
      require(task, row(last), row(right.get(0), false));
      require(task, last.path("body").asText().contains(right.get(0).reference()), true);
    } else {
      List<Row> rows = new ArrayList<>();
      pages.forEach(page -> page.path("messages").forEach(message -> rows.add(row(message))));
      require(task, rows, right.stream().map(truth -> row(truth, task != Task.NEWEST)).toList());
    }
  }

  private static void checkOverview(List<Truth> newestFirst, JsonNode result) {
    List<Sender> right =
        newestFirst.stream().collect(groupingBy(Task::address)).values().stream()
            .map(
                mail ->
                    new Sender(
                        Task.address(mail.get(0)),
                        mail.size(),
                        unread(mail),
                        mail.get(0).arrived()))
            .sorted(Comparator.comparing(Sender::count).thenComparing(Sender::latest).reversed())
            .limit(SENDERS_LISTED)
            .toList();
    List<Sender> given = new ArrayList<>();
    for (JsonNode sender : result.path("senders")) {
      given.add(
          new Sender(
              sender.path("address").asText(),
              sender.path("count").asLong(),
              sender.path("unread").asLong(),
              instant(sender.path("latest"))));
    }
    require(Task.OVERVIEW, given, right);
    require(Task.OVERVIEW, result.path("total").asInt(), newestFirst.size());
    require(Task.OVERVIEW, result.path("unread").asLong(), unread(newestFirst));
  }

  private static long unread(List<Truth> mail) {
    return mail.stream().filter(truth -> !truth.flags().contains("\\Seen")).count();
  }

  private static Row row(Truth truth, boolean located) {
    return new Row(
        truth.arrived(),
        truth.folder(),
        truth.from(),
        truth.subject(),
        !truth.flags().contains("\\Seen"),
        located ? Set.copyOf(truth.labels()) : Set.of());
  }

  private static Row row(JsonNode row) {
    Set<String> alsoIn = new TreeSet<>();
    row.path("also_in").forEach(name -> alsoIn.add(name.asText()));
    return new Row(
        instant(row.path("date")),
        row.path("folder").asText(),
        row.path("from").asText(),
        row.path("subject").asText(),
        row.path("unread").asBoolean(),
        alsoIn);
  }

  private static Instant instant(JsonNode time) {
    return OffsetDateTime.parse(time.asText()).toInstant();
  }

  private static <T> void require(Task task, T given, T right) {
    if (!given.equals(right)) {
      throw new IllegalStateException("Wrong answer to " + task + ": " + given + ", not " + right);
    }
  }
}
