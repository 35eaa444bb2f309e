package dev.protontool.mail.internal.query;

import dev.protontool.mail.internal.model.MatchSoFar;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A message under consideration, and what has been found out about it so far. */
final class Candidate {
  final Copy copy;
  @Nullable MailItem described;
  DocumentSearch.@Nullable Findings inDocuments;
  private @Nullable Map<Condition, Boolean> learnt;

  Candidate(Copy copy) {
    this.copy = copy;
  }

  MailItem message() {
    return Objects.requireNonNull(described);
  }

  MatchSoFar knows(Condition leaf) {
    return learnt == null ? MatchSoFar.UNKNOWN : MatchSoFar.of(learnt.get(leaf));
  }

  void learn(Condition leaf, boolean holds) {
    if (learnt == null) {
      learnt = new HashMap<>(4);
    }
    learnt.put(leaf, holds);
  }
}
