package dev.protontool.sandbox.internal.compose;

import dev.protontool.sandbox.internal.mime.EncodedWords;

/** A sender or recipient. */
public record Person(String name, String address) {
  public String domain() {
    return address.substring(address.indexOf('@') + 1);
  }

  public String decoded() {
    return name + " <" + address + ">";
  }

  public String encoded() {
    return (name.isEmpty() ? "" : encodedName() + " ") + "<" + address + ">";
  }

  private String encodedName() {
    String words = EncodedWords.encode(name);
    return words.equals(name) ? Letter.quoted(name) : words;
  }
}
