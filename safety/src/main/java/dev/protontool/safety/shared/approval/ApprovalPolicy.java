package dev.protontool.safety.shared.approval;

import dev.protontool.safety.shared.gate.Action;
import java.util.Optional;

/** Says which actions a person must approve. */
@FunctionalInterface
public interface ApprovalPolicy {
  Optional<Request> neededFor(Action<?> action);

  /** The same just before the action, when an allowance that spares the question is spent. */
  default Optional<Request> neededToRun(Action<?> action) {
    return neededFor(action);
  }

  /** Whether it asks about an action that the limits would refuse. */
  default boolean mayLiftLimits(Action<?> action) {
    return false;
  }
}
