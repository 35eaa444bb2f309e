package dev.protontool.mail.internal.rtf;

import dev.protontool.mail.internal.model.Symbols;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Word's fields, by their instructions. */
public final class WordFields {
  private static final Pattern LINK = Pattern.compile("\\s*+HYPERLINK \"([^\":]*+:[^\"]*+)\"");
  private static final Pattern EQUATION = Pattern.compile("(?is)\\s*+EQ\\s++(.*)");
  private static final Pattern BUTTON =
      Pattern.compile("(?is)\\s*+(?:MACRO|GOTO)BUTTON\\s++\\S++\\s++(.*)");

  /** A phonetic guide is an equation that raises the reading over the word. */
  private static final Pattern GUIDED =
      Pattern.compile(
          "(?i)\\\\o\\s*+(?:\\\\a\\w\\s*+)?\\(\\\\s\\\\(?:up|do)[^()]*+\\([^()]*+\\)[,;](.*)\\)");

  private WordFields() {}

  /**
   * What a field shows besides its result: a link's target, a check box, or words that it holds.
   */
  public static String shownAfter(StringBuilder instruction, boolean ticked) {
    Matcher link = LINK.matcher(instruction);
    if (link.lookingAt()) {
      return " <" + link.group(1) + ">";
    }
    Matcher equation = EQUATION.matcher(instruction);
    if (equation.matches()) {
      Matcher guided = GUIDED.matcher(equation.group(1));
      return guided.find() ? guided.group(1) : "[equation: " + equation.group(1).strip() + "]";
    }
    Matcher button = BUTTON.matcher(instruction);
    return button.matches()
        ? button.group(1).strip()
        : isCheckBox(instruction) ? Symbols.checkBox(ticked) : "";
  }

  public static boolean isCheckBox(StringBuilder instruction) {
    return instruction.indexOf("FORMCHECKBOX") >= 0;
  }
}
