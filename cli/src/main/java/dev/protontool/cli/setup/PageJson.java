package dev.protontool.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.safety.shared.text.CommaList;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What page.js sends and is sent. An answer goes by its setting, and hidden folders as a list. */
final class PageJson {
  private static final ObjectMapper JSON = new ObjectMapper();

  /**
   * What the page opens with.
   *
   * @param submitted whether there is a verdict to ask for
   */
  record Start(
      Map<String, Object> shown,
      Map<String, Object> answers,
      String profile,
      String command,
      boolean submitted) {}

  private PageJson() {}

  static @Nullable JsonNode parse(byte[] body) {
    try {
      return JSON.readTree(body);
    } catch (IOException notJson) {
      return null;
    }
  }

  static byte[] bytes(Object value) throws IOException {
    return JSON.writeValueAsBytes(value);
  }

  static Edits edits(JsonNode body) {
    return new Edits(answersIn(body.path("shown")), answersIn(body.path("answers")));
  }

  static List<List<String>> chosen(JsonNode body) {
    return body.valueStream().map(one -> one.valueStream().map(JsonNode::asText).toList()).toList();
  }

  /** It never holds a password. */
  static Map<String, Object> answers(Map<Question, String> answers) {
    Map<String, Object> named = new HashMap<>();
    Question.settings()
        .forEach(question -> named.put(question.key(), answers.getOrDefault(question, "")));
    named.put(Question.HIDDEN.key(), CommaList.split(answers.getOrDefault(Question.HIDDEN, "")));
    return named;
  }

  static ObjectNode of(Attempt attempt) {
    Ending ending = attempt.ending();
    ObjectNode json = JSON.createObjectNode();
    if (ending == null) {
      Question field = attempt.field();
      return json.put("field", field == null ? null : field.key())
          .put("saved", attempt.saved())
          .put("outcome", attempt.outcome())
          .putPOJO("notes", attempt.notes());
    }
    json.putObject("ending")
        .put("title", ending.title())
        .put("summary", ending.summary())
        .put("configuration", ending.configuration())
        .put("prompt", ending.prompt())
        .putPOJO("notes", ending.notes())
        .putArray("offers")
        .addAll(ending.offers().stream().map(PageJson::of).toList());
    return json;
  }

  private static ObjectNode of(Offer offer) {
    return JSON.createObjectNode()
        .put("title", offer.title())
        .put("explanation", offer.explanation())
        .putPOJO("choices", offer.choices());
  }

  private static Map<Question, String> answersIn(JsonNode json) {
    Map<Question, String> answers = new EnumMap<>(Question.class);
    for (Question question : Question.values()) {
      answers.put(question, json.path(question.key()).asText(""));
    }
    // In quotes, two names cannot be taken for one that has a comma.
    answers.put(
        Question.HIDDEN,
        json.path(Question.HIDDEN.key())
            .valueStream()
            .map(name -> CommaList.quoted(name.asText()))
            .collect(Collectors.joining(", ")));
    return answers;
  }
}
