package dev.protontool.safety.shared.vault;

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
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One use of Proton Pass. What it does not name, it does not single out.
 *
 * @param context what else the audit log says, such as the reason
 * @param isSecret whether what it releases is a secret, which may take a look at the item
 */
public record VaultUse<R>(
    Operation operation,
    @Nullable String shareId,
    @Nullable String itemId,
    List<String> fields,
    Map<String, Object> context,
    BooleanSupplier isSecret,
    Function<Permit, R> work)
    implements Action<R> {

  /** Context for a person alone. It stays out of the log, as it may be the secret looked for. */
  public static final String QUERY = "query";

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
    facts.remove(QUERY);
    Optional.ofNullable(shareId).ifPresent(id -> facts.put("share_id", id));
    Optional.ofNullable(itemId).ifPresent(id -> facts.put("item_id", id));
    if (!fields.isEmpty()) {
      facts.put("field", String.join(", ", fields));
    }
    return facts;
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
