package dev.protontool.benchmark;

import dev.protontool.sandbox.GeneratedAccount.Truth;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** One thing that a user asks, about one message of the account, with its right answer. */
enum Task {
  SENDER("Sender, all folders", "search_mail"),
  SUBJECT("Subject, all folders", "search_mail"),
  THREAD("Thread", "find_thread"),
  BODY("Body text, all folders", "search_mail"),
  NEWEST("Newest 15", "search_mail"),
  OVERVIEW("Overview, all folders", "mailbox_overview"),
  READ("Read after a search", "read_message");

  static final int NEWEST_COUNT = 15;

  /** More than any term has matches, so that no search can stop early. */
  private static final int LIMIT = 200;

  final String title;
  final String tool;

  Task(String title, String tool) {
    this.title = title;
    this.tool = tool;
  }

  /** The tool's arguments, given the message and its folder, uid and uidvalidity. */
  Map<String, Object> arguments(Truth about, Map<String, Object> ref) {
    return switch (this) {
      case SENDER -> everywhere("from", address(about));
      case SUBJECT -> everywhere("subject", topic(about));
      case BODY -> everywhere("text", about.reference());
      case THREAD, READ -> ref;
      case NEWEST -> Map.of();
      case OVERVIEW -> Map.of("all_folders", true);
    };
  }

  /** The messages of the right answer, in its order. */
  List<Truth> answer(Truth about, List<Truth> oldestFirst) {
    Predicate<Truth> wanted =
        switch (this) {
          case SENDER -> truth -> truth.from().contains(address(about));
          case SUBJECT -> truth -> truth.subject().contains(topic(about));
          case THREAD -> truth -> truth.thread() == about.thread();
          case BODY, READ -> about::equals;
          case NEWEST -> truth -> truth.folder().equals("INBOX");
          case OVERVIEW -> truth -> true;
        };
    return oldestFirst.stream()
        .filter(wanted)
        .sorted(Comparator.comparingInt(truth -> this == THREAD ? truth.number() : -truth.number()))
        .limit(this == NEWEST ? NEWEST_COUNT : Long.MAX_VALUE)
        .toList();
  }

  static String address(Truth message) {
    return message.from().substring(message.from().indexOf('<') + 1, message.from().length() - 1);
  }

  static String topic(Truth message) {
    return message.subject().replace("Re: ", "");
  }

  private static Map<String, Object> everywhere(String criterion, String term) {
    return Map.of(criterion, term, "all_folders", true, "include_locations", true, "limit", LIMIT);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
