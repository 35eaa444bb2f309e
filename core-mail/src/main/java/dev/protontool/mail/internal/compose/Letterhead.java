package dev.protontool.mail.internal.compose;

import dev.protontool.safety.Address;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.SettingLines;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.text.Folding;

/** The name and signature that the owner has set. No caller can choose others. */
public record Letterhead(String name, String signature, boolean anonymous) {
  public static final Letterhead NONE = new Letterhead("", "", true);

  private static final int LONGEST_NAME = 200;
  private static final int LONGEST_SIGNATURE = 5000;

  public static Letterhead from(Settings settings) {
    String name = settings.text(Setting.PROTON_FROM_NAME).orElse("");
    if (name.length() > LONGEST_NAME || !name.equals(Headings.oneLine(name))) {
      throw settings.invalid(
          Setting.PROTON_FROM_NAME, "one line of at most " + LONGEST_NAME + " characters");
    }
    String typed = settings.text(Setting.PROTON_SIGNATURE).orElse("");
    if (typed.length() > LONGEST_SIGNATURE) {
      throw settings.invalid(
          Setting.PROTON_SIGNATURE, "at most " + LONGEST_SIGNATURE + " characters");
    }
    return new Letterhead(name, SettingLines.read(typed).replaceFirst("^-- ?\n", ""), false);
  }

  /** A stored draft's sender, to whom Bridge has given the account's name in place of ours. */
  Address naming(Address stored) {
    return anonymous || !name.isEmpty() ? new Address(name, stored.address()) : stored;
  }

  /** A caller that has read a draft may hand its signature back. */
  Body signed(Body words) {
    return signature.isEmpty() || isIn(words) ? words : words.then(Body.plain("-- \n" + signature));
  }

  /** At the end, or below its dashes: a name alone also occurs in a sentence. */
  boolean isIn(Body words) {
    String text = Folding.of(words.shown());
    String own = Folding.of(signature);
    return text.endsWith(own) || text.contains("-- " + own) || text.contains("--" + own);
  }
}
