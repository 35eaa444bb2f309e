package dev.protontool.cli.pass;

import dev.protontool.pass.VaultList;
import dev.protontool.pass.VaultList.Vault;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "vaults", aliases = "list_vaults", description = "List vaults.")
record VaultsCommand(PassCommands session) implements Callable<VaultList> {

  @Override
  public VaultList call() {
    return session.output().show(session.pass().listVaults(), this::layout);
  }

  private void layout(VaultList list) {
    session.print(
        list.vaults(),
        "No vaults.",
        table -> table.prose("Name", Vault::name).exact("Share", Vault::shareId));
    session.warn(list.warning());
  }
}
