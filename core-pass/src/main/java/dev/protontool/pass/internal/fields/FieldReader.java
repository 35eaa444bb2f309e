package dev.protontool.pass.internal.fields;

import dev.protontool.pass.FieldKind;
import dev.protontool.pass.internal.program.ItemContent;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.vault.AccessPolicy;
import dev.protontool.safety.shared.vault.VaultUse;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Fetches some fields of one item, in one run. */
public final class FieldReader {
  /** A field of one of these names is a secret, so its item is not opened before a yes. */
  private static final Set<String> SECRET_NAMES =
      Set.of(
          "password",
          "note",
          "totp",
          "number",
          "expiration_date",
          "verification_number",
          "pin",
          "private_key");

  private final PassCli cli;
  private final AccessPolicy policy;
  private final FieldRequest request;
  private @Nullable ItemFields fields;

  public FieldReader(PassCli cli, AccessPolicy policy, FieldRequest request) {
    this.cli = cli;
    this.policy = policy;
    this.request = request;
  }

  public FieldRequest request() {
    return request;
  }

  /**
   * Any other name may be a hidden field's. What is then read is the very field that was judged.
   */
  public boolean isSecret() {
    return request.fields().stream().anyMatch(SECRET_NAMES::contains)
        || request.fields().stream()
            .map(name -> fields().named(name).kind())
            .anyMatch(kind -> kind != FieldKind.TEXT && kind != FieldKind.TIMESTAMP);
  }

  public List<Field> read(Permit permit) {
    permit.redeem(
        VaultUse.digestOf(request.item().shareId(), request.item().itemId(), request.fields()));
    return request.fields().stream().map(fields()::named).toList();
  }

  private ItemFields fields() {
    if (fields == null) {
      ItemContent content = cli.view(request.item(), request.reason());
      if (request.site() != null) {
        request.site().requireSavedIn(content);
      }
      fields = ItemFields.allowedBy(policy, request.item(), content);
    }
    return fields;
  }
}
