package dev.protontool.pass.internal.search;

import dev.protontool.safety.shared.text.Folding;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Words that a title must all hold, however it joins or spells them. */
public final class TitleWords {
  private static final Pattern JOINS = Pattern.compile("[\\s\\p{Pd}._']");

  private final List<String> words;

  public TitleWords(@Nullable String query) {
    words =
        Pattern.compile("(?U)\\s+")
            .splitAsStream(Objects.requireNonNullElse(query, ""))
            .map(Folding::loosely)
            .toList();
  }

  public boolean areIn(String title) {
    String folded = Folding.loosely(title);
    String joined = joined(folded);
    return words.stream()
        .allMatch(
            word -> joined(word).isEmpty() ? folded.contains(word) : joined.contains(joined(word)));
  }

  private static String joined(String text) {
    return JOINS.matcher(text).replaceAll("");
  }
}
