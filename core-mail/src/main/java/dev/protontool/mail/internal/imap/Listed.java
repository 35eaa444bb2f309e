package dev.protontool.mail.internal.imap;

import java.util.Set;

/**
 * One line of LIST.
 *
 * @param wireName the name in modified UTF-7, sent back exactly as it came
 * @param attributes in lower case, such as {@code \sent}
 */
public record Listed(String name, String wireName, String delimiter, Set<String> attributes) {
  public boolean selectable() {
    return !attributes.contains("\\noselect") && !attributes.contains("\\nonexistent");
  }
}
