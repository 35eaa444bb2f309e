package dev.protontool.pass.internal.fields;

import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.internal.program.ItemContent;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.vault.AccessPolicy;
import dev.protontool.safety.shared.vault.VaultUse;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fetches some fields of one item, in one run. */
public final class FieldReader {
  private final PassCli cli;
  private final AccessPolicy policy;
  private final FieldRequest request;
  private @Nullable ItemContent content;

  public FieldReader(PassCli cli, AccessPolicy policy, FieldRequest request) {
    this.cli = cli;
    this.policy = policy;
    this.request = request;
  }

  public FieldRequest request() {
    return request;
  }

  /** A plain name may be a custom field's. What is then read is the very field that was judged. */
  public boolean isSecret() {
    return !Field.PLAIN.containsAll(request.fields())
        || request.fields().stream().map(fields()::named).anyMatch(Field::isSecret);
  }

  /** From Pass, and never from the caller. A listing gives it without opening any secret. */
  public String title() {
    if (content != null || request.site() != null) {
      return content().title();
    }
    return cli.items(request.item().shareId(), null, "all").entries().stream()
        .filter(item -> item.id().equals(request.item().itemId()))
        .map(Item::title)
        .findFirst()
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.NOT_FOUND,
                    "This share has no such item. Use list_items to find its IDs."));
  }

  /**
   * Where the item is saved for, if a page was named. Throws if it does not belong on that page.
   */
  public Optional<String> savedFor() {
    return Optional.ofNullable(request.site()).map(site -> site.requireSavedIn(content()));
  }

  public List<Field> read(Permit permit) {
    permit.redeem(
        VaultUse.digestOf(request.item().shareId(), request.item().itemId(), request.fields()));
    return request.fields().stream().map(fields()::named).toList();
  }

  private ItemFields fields() {
    if (request.site() != null) {
      request.site().requireSavedIn(content());
    }
    return ItemFields.allowedBy(policy, request.item(), content());
  }

  private ItemContent content() {
    if (content == null) {
      content = cli.view(request.item(), request.reason());
    }
    return content;
  }
}
