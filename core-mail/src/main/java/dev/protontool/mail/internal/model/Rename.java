package dev.protontool.mail.internal.model;

/** A folder's change of name, which takes its subfolders along. */
public record Rename(String from, String to, String delimiter) {
  /** What a mailbox of that name is called now. */
  public String apply(String name) {
    boolean affected =
        name.equals(from) || (!delimiter.isEmpty() && name.startsWith(from + delimiter));
    return affected ? to + name.substring(from.length()) : name;
  }
}
