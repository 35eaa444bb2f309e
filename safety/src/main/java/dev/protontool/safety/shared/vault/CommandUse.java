package dev.protontool.safety.shared.vault;

import dev.protontool.safety.shared.approval.Request;
import dev.protontool.safety.shared.gate.Action;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.gate.Permit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Fields of one item or several, for the environment of one command. */
public record CommandUse<R>(
    List<String> command,
    List<? extends VaultUse<?>> parts,
    String reason,
    Supplier<Optional<Request>> request,
    Function<Permit, R> work)
    implements Action<R> {
  @Override
  public Effect effect() {
    return Operation.RUN_COMMAND.effect();
  }

  @Override
  public int size() {
    return parts.stream().mapToInt(VaultUse::size).sum();
  }

  /** Without the command's arguments, which may hold secrets of their own. */
  @Override
  public Map<String, Object> facts() {
    return Map.of(
        "program",
        command.get(0),
        "items",
        parts.stream().map(VaultUse::facts).toList(),
        "reason",
        reason);
  }

  @Override
  public Set<String> digests() {
    return parts.stream().flatMap(part -> part.digests().stream()).collect(Collectors.toSet());
  }

  @Override
  public R run(Permit permit) {
    return work.apply(permit);
  }
}
