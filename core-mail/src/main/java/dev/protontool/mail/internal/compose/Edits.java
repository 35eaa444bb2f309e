package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Edit;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.compose.verbatim.TypedText;
import dev.protontool.mail.internal.html.EditableHtml;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the edits to a draft's words, one after the other. White space need not match. */
final class Edits {
  private static final int MOST = 100;
  private static final String GAP = "[\\s\\u00A0]";

  /** The stretch of a text that an edit changes, without the words that it only repeats. */
  private record Change(int start, int end, String words) {}

  private Edits() {}

  static Body applied(Body draft, List<Edit> edits) {
    Require.that(edits.size() <= MOST, "edits takes at most " + MOST + " pairs.");
    String text = draft.text();
    for (int at = 0; at < edits.size(); at++) {
      if (draft.html()) {
        EditableHtml page = new EditableHtml(text);
        Change change = find(page.text(), edits.get(at), at + 1);
        text = page.replacing(change.start, change.end, change.words);
      } else {
        Change change = find(text, edits.get(at), at + 1);
        text = text.substring(0, change.start) + change.words + text.substring(change.end);
      }
    }
    Body edited = new Body(text, draft.html());
    // Taking letters away can leave in a row the joiners that stood between them.
    TypedText.requireNoMore("The edited text", draft.verbatim(), edited.verbatim());
    return edited;
  }

  private static Change find(String text, Edit edit, int number) {
    String old = edit.oldText().replace("\r\n", "\n");
    String fresh = edit.newText().replace("\r\n", "\n");
    TypedText.requireNoMore("Edit " + number, "", fresh);
    int shorter = Math.min(old.length(), fresh.length());
    int head = 0;
    while (head < shorter && old.charAt(head) == fresh.charAt(head)) {
      head++;
    }
    while (!canSplit(old, head)) {
      head--;
    }
    int tail = 0;
    while (head + tail < shorter
        && old.charAt(old.length() - 1 - tail) == fresh.charAt(fresh.length() - 1 - tail)) {
      tail++;
    }
    while (!canSplit(old, old.length() - tail)) {
      tail--;
    }
    int cut = old.length() - tail;
    Matcher place =
        Pattern.compile(
                loosely(old.substring(0, head))
                    + "("
                    + loosely(old.substring(head, cut))
                    + ")"
                    + loosely(old.substring(cut)))
            .matcher(text);
    if (!place.find()) {
      throw new ToolException(
          ErrorCode.NOT_FOUND,
          "The old text of edit %s is not in the draft, so nothing was changed. Read the draft and copy its words, without link targets or list marks."
              .formatted(number));
    }
    Change change =
        new Change(place.start(1), place.end(1), fresh.substring(head, fresh.length() - tail));
    if (place.find(place.end() - place.group().replaceFirst("^" + GAP + "*", "").length() + 1)) {
      throw new ToolException(
          ErrorCode.AMBIGUOUS,
          "The old text of edit %s occurs more than once, so nothing was changed. Give more of the words around it."
              .formatted(number));
    }
    return change;
  }

  /** Only between words, so that a changed word keeps one look. */
  private static boolean canSplit(String text, int at) {
    return at == 0
        || at == text.length()
        || Character.isWhitespace(text.charAt(at - 1)) != Character.isWhitespace(text.charAt(at));
  }

  private static String loosely(String words) {
    return Stream.of(words.split(GAP + "+", -1))
        .map(word -> word.isEmpty() ? "" : Pattern.quote(word))
        .collect(Collectors.joining(GAP + "++"));
  }
}
