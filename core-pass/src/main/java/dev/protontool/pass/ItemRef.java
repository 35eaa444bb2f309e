package dev.protontool.pass;

import dev.protontool.pass.internal.arguments.Arguments;

/** Names an item. A share ID differs between a user and each token; an item ID does not. */
public record ItemRef(String shareId, String itemId) {
  public ItemRef {
    Arguments.id("share_id", shareId);
    Arguments.id("item_id", itemId);
  }
}
