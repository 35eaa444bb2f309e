package dev.protontool.mail.internal.rtf;

import dev.protontool.mail.internal.model.Symbols;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Word's fields, as doc and RTF files spell them. */
public final class WordFields {
  private static final Pattern LINK = Pattern.compile("\\s*+HYPERLINK \"([^\":]*+:[^\"]*+)\"");

  private WordFields() {}

  /** What a field shows besides its result: a link's target, or a check box. */
  public static String shownAfter(StringBuilder instruction, boolean ticked) {
    Matcher link = LINK.matcher(instruction);
    return link.lookingAt()
        ? " <" + link.group(1) + ">"
        : isCheckBox(instruction) ? Symbols.checkBox(ticked) : "";
  }

  public static boolean isCheckBox(StringBuilder instruction) {
    return instruction.indexOf("FORMCHECKBOX") >= 0;
  }
}
