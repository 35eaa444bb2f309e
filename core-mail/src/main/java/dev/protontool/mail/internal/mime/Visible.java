package dev.protontool.mail.internal.mime;

import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.safety.shared.text.Invisible;

/** Leaves out the characters that a model reads and a person does not see. */
public final class Visible {
  private Visible() {}

  public static PlainText of(String text) {
    StringBuilder out = new StringBuilder(text.length());
    boolean removed = false;
    int copied = 0;
    int at = 0;
    while (at < text.length()) {
      char unit = text.charAt(at);
      if ((unit >= ' ' && unit < 0x7F) || unit == '\n' || unit == '\t') {
        at++;
        continue;
      }
      int c = text.codePointAt(at);
      int next = at + Invisible.unitLength(text, at);
      if (isLineEnd(c)) {
        out.append(text, copied, at).append(c == '\r' && text.startsWith("\n", next) ? "" : "\n");
        copied = next;
      } else if (Invisible.is(c) && !Invisible.shapesItsNeighbours(text, at)) {
        out.append(text, copied, at);
        copied = next;
        removed |= at > 0 || c != 0xFEFF;
      }
      at = next;
    }
    return new PlainText(
        copied == 0 ? text : out.append(text, copied, text.length()).toString(), removed);
  }

  private static boolean isLineEnd(int c) {
    return c == '\r' || c == '\f' || c == 0x0B || c == 0x85 || c == 0x2028 || c == 0x2029;
  }
}
