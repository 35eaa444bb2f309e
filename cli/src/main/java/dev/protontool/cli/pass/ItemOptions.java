package dev.protontool.cli.pass;

import dev.protontool.pass.ItemRef;
import dev.protontool.pass.Pass;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Names one item, and why it is opened. */
final class ItemOptions {
  @Parameters(
      paramLabel = "ITEM",
      arity = "0..1",
      description = "Its whole title, or Vault/Title. Or give --share and --item.")
  @Nullable String name;

  @Option(
      names = {"--share", "--share-id"},
      paramLabel = "ID",
      description = "The item's share, from pass items.")
  @Nullable String shareId;

  @Option(
      names = {"--item", "--item-id"},
      paramLabel = "ID",
      description = "The item, from pass items.")
  @Nullable String itemId;

  @Option(
      names = "--reason",
      paramLabel = "TEXT",
      required = true,
      description = PassCommands.REASON)
  String reason = "";

  ItemRef in(Pass pass) {
    if (name != null && shareId == null && itemId == null) {
      return pass.findItem(name);
    }
    if (name == null && shareId != null && itemId != null) {
      return new ItemRef(shareId, itemId);
    }
    throw new ToolException(
        ErrorCode.BAD_ARGUMENT, "Give either the item's title, or both --share and --item.");
  }
}
