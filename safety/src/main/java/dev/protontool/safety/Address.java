package dev.protontool.safety;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.regex.Pattern;

/**
 * One entry of an address header, as its sender wrote it.
 *
 * @param name the display name, or empty
 * @param address the mailbox, or empty when the header held only a name
 */
public record Address(String name, String address) {
  private static final Pattern LOOKS_LIKE_SYNTAX = Pattern.compile("[@<>,;\"\\\\＠＜＞]");

  /** {@code Ada <ada@sender.example>}. A name that could pass for an address is quoted. */
  @JsonValue
  @Override
  public String toString() {
    if (name.isEmpty() || name.equals(address)) {
      return address;
    }
    String shown =
        LOOKS_LIKE_SYNTAX.matcher(name).find()
            ? '"' + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"'
            : name;
    return address.isEmpty() ? shown : shown + " <" + address + ">";
  }
}
