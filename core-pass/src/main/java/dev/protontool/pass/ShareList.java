package dev.protontool.pass;

import java.util.List;

/** The vaults and the items that were shared on their own, by name. */
public record ShareList(List<Share> shares) {
  /**
   * One share.
   *
   * @param shareType {@code vault} or {@code item}
   * @param shareRole {@code owner}, {@code manager}, {@code editor}, {@code viewer} or {@code
   *     custom}
   */
  public record Share(String shareId, String name, String shareType, String shareRole) {}
}
