package dev.protontool.mail.internal.store;

import dev.protontool.safety.shared.text.Folding;
import org.jspecify.annotations.Nullable;

/** A term as searches compare it. */
public final class Phrase {
  private final String folded;
  final Signature.Probe probe;

  public Phrase(String typed) {
    folded = Folding.loosely(typed);
    probe = new Signature.Probe(folded);
  }

  public boolean isIn(String foldedText) {
    return foldedText.contains(folded);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Phrase phrase && folded.equals(phrase.folded);
  }

  @Override
  public int hashCode() {
    return folded.hashCode();
  }

  @Override
  public String toString() {
    return folded;
  }
}
