package dev.protontool.pass.internal.fields;

import dev.protontool.pass.ItemRef;
import dev.protontool.pass.internal.arguments.Arguments;
import dev.protontool.pass.internal.sites.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one item that are asked for, and why.
 *
 * @param site the page that is to get the values, if the caller named it
 */
public record FieldRequest(ItemRef item, List<String> fields, String reason, @Nullable Site site) {
  private static final int MOST_FIELDS = 32;

  public FieldRequest {
    Arguments.range("The number of fields", fields.size(), 1, MOST_FIELDS);
    fields = fields.stream().map(Arguments::field).distinct().toList();
    reason = Arguments.reason(reason);
  }
}
