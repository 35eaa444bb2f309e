package dev.protontool.pass.internal.fields;

import dev.protontool.pass.FieldKind;
import dev.protontool.pass.FieldList;
import dev.protontool.pass.FieldValue;
import dev.protontool.pass.ItemRef;
import dev.protontool.pass.internal.program.ItemContent;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.safety.Secret;
import dev.protontool.safety.internal.gate.Permit;
import dev.protontool.safety.internal.vault.AccessPolicy;

/** Fetches an item in one run, and a TOTP code in a second. */
public record FieldReader(PassCli cli, AccessPolicy policy) {

  public FieldList list(Permit permit, ItemRef item, String reason) {
    return allowed(item, cli.view(permit, item, reason)).list();
  }

  public FieldValue read(Permit permit, FieldRequest request) {
    ItemContent content = cli.view(permit, request.item(), request.reason());
    if (request.origin() != null) {
      request.origin().requireAmong(content.urls());
    }
    ItemFields fields = allowed(request.item(), content);
    ItemFields.Entry field = fields.named(request.field());
    Secret value =
        field.kind() == FieldKind.TOTP
            ? cli.code(permit, request.item(), fields.codeKey(field), request.reason())
            : field.value();
    return new FieldValue(field.name(), value, field.kind());
  }

  private ItemFields allowed(ItemRef item, ItemContent content) {
    return new ItemFields(content, name -> policy.allows(item.shareId(), item.itemId(), name));
  }
}
