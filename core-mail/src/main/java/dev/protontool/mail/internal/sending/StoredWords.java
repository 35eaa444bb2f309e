package dev.protontool.mail.internal.sending;

import dev.protontool.mail.Preview;
import dev.protontool.safety.internal.intake.MaybeDraft;

/** The preview of a stored draft, as the intake is to see it. */
public record StoredWords(Preview.Written written) implements MaybeDraft {
  @Override
  public boolean draft() {
    return true;
  }
}
