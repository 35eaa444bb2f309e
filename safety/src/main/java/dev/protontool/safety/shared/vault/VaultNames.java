package dev.protontool.safety.shared.vault;

import java.util.regex.Pattern;

/** What an ID and a field's name look like, in a call and in the policy alike. */
public final class VaultNames {
  public static final String ID_SHAPE =
      "an ID as the listings give it: letters, digits, - and _, usually 88 characters ending in ==";
  public static final String FIELD_SHAPE = "1 to 100 characters, none of them a control character";

  /**
   * pass-cli puts IDs into request paths unchecked. One that starts like an option needs its ==.
   */
  private static final Pattern ID = Pattern.compile("[\\w-]{1,256}={1,2}|(?!--)[\\w-]{1,256}");

  private static final Pattern FIELD = Pattern.compile("[^\\p{Cc}\\p{Cs}]{1,100}");

  private VaultNames() {}

  public static boolean isId(String text) {
    return ID.matcher(text).matches();
  }

  public static boolean isField(String text) {
    return FIELD.matcher(text).matches();
  }
}
