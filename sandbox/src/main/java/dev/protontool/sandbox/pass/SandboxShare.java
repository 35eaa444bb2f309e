package dev.protontool.sandbox.pass;

import java.util.List;
import java.util.Optional;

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

  /** The same share, for a session with this role. */
  public SandboxShare as(String newRole) {
    return new SandboxShare(id, name, isVault, newRole, items);
  }

  SandboxShare holding(List<SandboxItem> newItems) {
    return new SandboxShare(id, name, isVault, role, newItems);
  }

  Optional<SandboxItem> item(String itemId) {
    return items.stream().filter(item -> item.id().equals(itemId)).findFirst();
  }

  boolean mayWrite() {
    return role.matches("Owner|Manager|Editor");
  }

  String vaultId() {
    return Ids.of("vault " + name);
  }
}
