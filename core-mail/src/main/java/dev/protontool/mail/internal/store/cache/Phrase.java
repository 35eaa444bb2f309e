package dev.protontool.mail.internal.store.cache;

import dev.protontool.mail.internal.model.Wildcard;
import dev.protontool.safety.shared.text.Folding;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A term as searches compare it. */
public final class Phrase {
  private final String folded;
  private final @Nullable Wildcard wildcard;
  private final Signature.Probe probe;

  /** A star in it is only a star. */
  public Phrase(String typed) {
    this(Folding.loosely(typed), null);
  }

  private Phrase(String folded, @Nullable Wildcard wildcard) {
    this.folded = folded;
    this.wildcard = wildcard;
    probe = new Signature.Probe(folded);
  }

  /** Reads each star as a {@link Wildcard}. */
  public static Phrase withWildcards(String typed, boolean spansWords) {
    if (!typed.contains("*")) {
      return new Phrase(typed);
    }
    Wildcard wildcard = Wildcard.of(typed, spansWords);
    return new Phrase(wildcard.longestPiece(), wildcard);
  }

  public boolean isEmpty() {
    return folded.isEmpty() && wildcard == null;
  }

  public boolean isIn(String foldedText) {
    return wildcard == null ? foldedText.contains(folded) : wildcard.isIn(foldedText);
  }

  public boolean mayBeIn(Signature signature) {
    return signature.mayHold(probe);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Phrase phrase
        && folded.equals(phrase.folded)
        && Objects.equals(wildcard, phrase.wildcard);
  }

  @Override
  public int hashCode() {
    return Objects.hash(folded, wildcard);
  }

  /** The folded text that every match holds. */
  @Override
  public String toString() {
    return folded;
  }
}
