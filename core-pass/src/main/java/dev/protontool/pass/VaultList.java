package dev.protontool.pass;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The vaults, by name.
 *
 * @param warning why the list may lack some, or null
 */
public record VaultList(List<Vault> vaults, @Nullable String warning) {
  /** A vault, and the share through which this session reaches it. */
  public record Vault(String name, String shareId) {}
}
