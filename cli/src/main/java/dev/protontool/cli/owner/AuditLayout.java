package dev.protontool.cli.owner;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.cli.terminal.Table;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.safety.shared.audit.AuditQuery;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The audit log as a table. */
final class AuditLayout {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);
  private static final Set<String> LEFT_OUT =
      Set.of(
          "id",
          "time",
          "tool",
          "outcome",
          "error",
          "dry_run",
          "message_id",
          "body_length",
          "plan_id");

  private static final Set<String> SAID_IF_ANY = Set.of("failed", "left");
  private static final int MOST_LISTED = 3;

  private AuditLayout() {}

  static void print(AuditQuery.Found found, ZoneId zone, Terminal terminal) {
    if (found.earlier() > 0) {
      terminal.note(found.earlier() + " earlier entries are left out; --limit shows more.");
    }
    if (!found.entries().isEmpty()) {
      new Table<>(found.entries())
          .exact("Time", entry -> TIME.format(AuditQuery.timeOf(entry).atZoneSameInstant(zone)))
          .exact("Tool", entry -> entry.path("tool").asText())
          .exact("Outcome", AuditLayout::outcome)
          .aside("Details", AuditLayout::facts)
          .print(terminal);
    } else if (found.tools().isEmpty()) {
      terminal.line("The audit log is empty.");
    } else {
      terminal.line("No entry fits. The log has entries for: " + String.join(", ", found.tools()));
    }
    if (found.tornLines() > 0) {
      terminal.line("Lines passed over, because they were cut short: " + found.tornLines());
    }
  }

  private static String outcome(JsonNode entry) {
    return entry.path("outcome").asText()
        + (entry.has("error") ? ": " + entry.path("error").asText() : "")
        + (entry.path("dry_run").asBoolean() ? " (dry run)" : "");
  }

  private static String facts(JsonNode entry) {
    return entry
        .propertyStream()
        .filter(fact -> !LEFT_OUT.contains(fact.getKey()) && !text(fact.getValue()).isEmpty())
        .filter(fact -> !(SAID_IF_ANY.contains(fact.getKey()) && fact.getValue().asInt() == 0))
        // The action of an undo has its ID.
        .filter(
            fact ->
                !(fact.getKey().equals("undo_id") && entry.path("tool").asText().equals("undo")))
        .sorted(Comparator.comparing(fact -> !fact.getKey().equals("action")))
        .map(fact -> fact(fact.getKey(), fact.getValue()))
        .collect(joining("; "));
  }

  /** Free text is quoted, or a subject could pass for a list of recipients. */
  private static String fact(String name, JsonNode value) {
    return switch (name) {
      case "action" -> text(value);
      case "subject", "reason" -> name + ": " + value;
      case "messages" -> value.size() > 1 ? counted(value) : name + ": " + text(value);
      case "total" -> text(value) + (value.asInt() == 1 ? " message" : " messages");
      case "failed_uids" -> "failed: " + value.size();
      case "files" -> name + ": " + (value.size() > MOST_LISTED ? "" + value.size() : text(value));
      default -> name + ": " + text(value);
    };
  }

  /** Their UIDs ended with the move, and --json has them. */
  private static String counted(JsonNode messages) {
    return messages
        .valueStream()
        .map(message -> message.path("folder").asText())
        .distinct()
        .collect(joining(", ", messages.size() + " messages of ", ""));
  }

  private static String text(JsonNode value) {
    if (value.has("uid")) {
      return value.path("folder").asText() + " " + value.path("uid").asText();
    }
    if (value.isValueNode()) {
      return value.asText();
    }
    List<String> items = value.valueStream().map(AuditLayout::text).toList();
    return String.join(", ", items);
  }
}
