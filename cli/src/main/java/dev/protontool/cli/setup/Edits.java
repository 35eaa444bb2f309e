package dev.protontool.cli.setup;

import dev.protontool.safety.shared.text.CommaList;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the owner changed on one form. The settings may have changed since it was shown, as on
 * another page, and what the owner left alone must not undo that.
 */
record Edits(Map<Question, String> shown, Map<Question, String> answers) {
  String answer(Question question) {
    return question.spelled(answers.getOrDefault(question, ""));
  }

  /** These changes, made to the settings as they are now. */
  Map<Question, String> madeTo(Map<Question, String> present) {
    // A password goes only to the servers that stood beside it on the form.
    boolean account =
        Stream.of(Question.values()).filter(Question::isOfTheLogin).anyMatch(this::has);
    Map<Question, String> merged = new EnumMap<>(present);
    for (Question question : Question.values()) {
      if (has(question) || (account && question.isOfTheLogin())) {
        merged.put(question, answer(question));
      }
    }
    String hidden = present.getOrDefault(Question.HIDDEN, "");
    if (!Question.HIDDEN.isSame(hidden, before(Question.HIDDEN))) {
      merged.put(Question.HIDDEN, madeToHidden(CommaList.split(hidden)));
    }
    return merged;
  }

  private String madeToHidden(List<String> present) {
    List<String> before = CommaList.split(before(Question.HIDDEN));
    List<String> after = CommaList.split(answer(Question.HIDDEN));
    List<String> names = new ArrayList<>(present);
    names.removeIf(name -> before.contains(name) && !after.contains(name));
    after.stream()
        .filter(name -> !before.contains(name) && !present.contains(name))
        .forEach(names::add);
    return CommaList.join(names);
  }

  private boolean has(Question question) {
    return !question.isSame(before(question), answer(question));
  }

  private String before(Question question) {
    return question.spelled(shown.getOrDefault(question, ""));
  }
}
