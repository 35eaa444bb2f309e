package dev.protontool.sandbox.pass;

import java.util.List;

/**
 * A vault, or one item that was shared on its own.
 *
 * @param role Owner, Manager, Editor or Viewer; any other is listed as a custom role
 */
public record SandboxShare(
    String id, String name, boolean isVault, String role, List<SandboxItem> items) {
  public SandboxShare {
    items = List.copyOf(items);
  }

  public static SandboxShare vault(String name, List<SandboxItem> items) {
    return new SandboxShare(Ids.of("share " + name), name, true, "Owner", items);
  }

  public static SandboxShare single(SandboxItem item, String role) {
    return new SandboxShare(Ids.of("share " + item.id()), item.title(), false, role, List.of(item));
  }

  String vaultId() {
    return Ids.of("vault " + name);
  }
}
