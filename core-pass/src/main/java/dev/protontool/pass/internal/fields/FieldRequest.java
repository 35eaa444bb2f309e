package dev.protontool.pass.internal.fields;

import dev.protontool.pass.ItemRef;
import dev.protontool.pass.internal.arguments.Arguments;
import org.jspecify.annotations.Nullable;

/**
 * One field that is asked for, and why.
 *
 * @param origin the page that is to get the value, if the caller named it
 */
public record FieldRequest(ItemRef item, String field, String reason, @Nullable Origin origin) {
  public FieldRequest {
    field = Arguments.field(field);
    reason = Arguments.reason(reason);
  }
}
