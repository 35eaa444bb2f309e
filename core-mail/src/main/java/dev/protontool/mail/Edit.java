package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Require;

/** A change to a draft's words. The old text must occur in it exactly once. */
public record Edit(String oldText, String newText) {
  public Edit {
    Require.that(!oldText.isBlank(), "The old text of an edit must hold some words.");
  }
}
