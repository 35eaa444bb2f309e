package dev.protontool.safety.shared.gate;

/** One check that no argument overrides. It passes over the actions that it is not about. */
@FunctionalInterface
public interface Rule {
  /** Throws a {@link dev.protontool.safety.ToolException} that names the rule and the next step. */
  void check(Action<?> action);
}
