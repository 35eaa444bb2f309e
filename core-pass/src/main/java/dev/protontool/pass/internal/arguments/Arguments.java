package dev.protontool.pass.internal.arguments;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.text.Invisible;
import dev.protontool.safety.shared.vault.VaultNames;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** No message quotes what was given: a model may have put a secret in the wrong place. */
public final class Arguments {
  private static final Pattern REASON = Pattern.compile("[^\\x00\\p{Cs}]{5,300}");
  private static final Pattern LINE_BREAK = Pattern.compile("\\R|\\t");

  private Arguments() {}

  public static void id(String name, String value) {
    if (!VaultNames.isId(value)) {
      throw bad(name + " must be " + VaultNames.ID_SHAPE + ".");
    }
  }

  public static String field(String value) {
    if (!VaultNames.isField(value)) {
      throw bad("field must be " + VaultNames.FIELD_SHAPE + ".");
    }
    return value;
  }

  public static String reason(String value) {
    if (!REASON.matcher(value.strip()).matches()) {
      throw bad("reason must state the user's concrete request, in 5 to 300 characters of text.");
    }
    return value.strip();
  }

  /** What a person will read in a question and in Pass, so it holds nothing unseen. */
  public static String line(String name, String value, int longest) {
    String line = value.strip();
    range("The length of " + name, line.codePointCount(0, line.length()), 1, longest);
    if (!Invisible.without(line).equals(line) || LINE_BREAK.matcher(line).find()) {
      throw bad(name + " must be one line, with no invisible character.");
    }
    return line;
  }

  public static String state(String value) {
    return choice("state", value, List.of("active", "trashed", "all"));
  }

  public static String choice(String name, String value, List<String> choices) {
    String spelled = value.strip().toLowerCase(Locale.ROOT).replace('-', '_');
    if (!choices.contains(spelled)) {
      throw bad(name + " must be one of " + String.join(", ", choices) + ".");
    }
    return spelled;
  }

  public static void range(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw bad(
          name
              + " must be "
              + (most == Integer.MAX_VALUE
                  ? least + " or more."
                  : "from " + least + " to " + most + "."));
    }
  }

  public static ToolException bad(String message) {
    return new ToolException(ErrorCode.BAD_ARGUMENT, message);
  }
}
