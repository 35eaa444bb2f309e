package dev.protontool.safety.shared.vault;

import dev.protontool.safety.shared.approval.Request;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.gate.Action;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.gate.Permit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One use of Proton Pass. What it does not name, it does not single out.
 *
 * @param context what else the audit log says, such as the reason
 * @param request what a person must approve, if anything, which may take a look into the vault
 * @param outcome what the audit log adds of the result
 */
public record VaultUse<R>(
    Operation operation,
    @Nullable String shareId,
    @Nullable String itemId,
    List<String> fields,
    Map<String, Object> context,
    Supplier<Optional<Request>> request,
    Function<Permit, R> work,
    Function<R, Map<String, Object>> outcome)
    implements Action<R> {

  /** One that asks nobody and singles out nothing, until it is told to. */
  public static <R> VaultUse<R> of(Operation operation, Function<Permit, R> work) {
    return new VaultUse<>(
        operation, null, null, List.of(), Map.of(), Optional::empty, work, result -> Map.of());
  }

  public VaultUse<R> in(@Nullable String share) {
    return on(share, null, List.of());
  }

  public VaultUse<R> on(@Nullable String share, @Nullable String item, List<String> names) {
    return new VaultUse<>(operation, share, item, names, context, request, work, outcome);
  }

  public VaultUse<R> noting(Map<String, Object> facts) {
    return new VaultUse<>(operation, shareId, itemId, fields, facts, request, work, outcome);
  }

  public VaultUse<R> notingOfResult(Function<R, Map<String, Object>> facts) {
    return new VaultUse<>(operation, shareId, itemId, fields, context, request, work, facts);
  }

  public VaultUse<R> asking(Supplier<Optional<Request>> needed) {
    return new VaultUse<>(operation, shareId, itemId, fields, context, needed, work, outcome);
  }

  @Override
  public Effect effect() {
    return operation.effect();
  }

  @Override
  public int size() {
    return Math.max(1, fields.size());
  }

  @Override
  public Map<String, Object> facts() {
    Map<String, Object> facts = new HashMap<>(context);
    Optional.ofNullable(shareId).ifPresent(id -> facts.put("share_id", id));
    Optional.ofNullable(itemId).ifPresent(id -> facts.put("item_id", id));
    if (!fields.isEmpty()) {
      facts.put("field", String.join(", ", fields));
    }
    return facts;
  }

  @Override
  public Map<String, Object> factsOf(R result) {
    return outcome.apply(result);
  }

  /** What the code that opens a vault's secrets shows its permit for. */
  public static String digestOf(
      @Nullable String share, @Nullable String item, List<String> fields) {
    return Fingerprints.of(share + " " + item + " " + String.join("\n", fields));
  }

  @Override
  public Set<String> digests() {
    return Set.of(digestOf(shareId, itemId, fields));
  }

  @Override
  public R run(Permit permit) {
    return work.apply(permit);
  }
}
