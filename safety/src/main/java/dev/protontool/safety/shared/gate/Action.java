package dev.protontool.safety.shared.gate;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** Something to do, complete and unchanging, so that what was checked is what is done. */
public interface Action<R> {
  Effect effect();

  /** What it spends of its quota: messages changed, recipients mailed, secrets read. */
  int size();

  /** Whether the caller must confirm it, having seen its preview. */
  default boolean needsConfirming() {
    return effect().needsConfirming(size());
  }

  /** Whether a person may be asked to allow more than the limits do. Their yes is not counted. */
  default boolean approvalLiftsLimits() {
    return false;
  }

  /** What the audit log says of it. Never a body or a secret. */
  Map<String, Object> facts();

  /** What the rules look at, one by one, where it does several things under one approval. */
  default List<? extends Action<?>> parts() {
    return List.of(this);
  }

  /** What a dry run gives, and a refusal for want of confirmation carries. */
  default Record preview(boolean dryRun, boolean needsApproval) {
    throw new IllegalStateException(effect() + " needs a preview");
  }

  /**
   * A digest of each thing that it does. Its permit is good once for each, and for nothing else.
   */
  Set<String> digests();

  R run(Permit permit);

  /** What the audit log adds once it has run. */
  default Map<String, Object> factsOf(R result) {
    return Map.of();
  }
}
