package dev.protontool.cli.pass;

import dev.protontool.pass.ItemRef;
import picocli.CommandLine.Option;

/** Names one item, and why it is opened. */
final class ItemOptions {
  @Option(
      names = {"--share", "--share-id"},
      paramLabel = "ID",
      required = true,
      description = "The item's share, from pass items.")
  String shareId = "";

  @Option(
      names = {"--item", "--item-id"},
      paramLabel = "ID",
      required = true,
      description = "The item, from pass items.")
  String itemId = "";

  @Option(
      names = "--reason",
      paramLabel = "TEXT",
      required = true,
      description = PassCommands.REASON)
  String reason = "";

  ItemRef ref() {
    return new ItemRef(shareId, itemId);
  }
}
