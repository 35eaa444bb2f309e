package dev.protontool.cli.pass;

import dev.protontool.pass.ShareList;
import dev.protontool.pass.ShareList.Share;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
    name = "shares",
    aliases = "list_shares",
    description = "List vaults, and items that were shared on their own.")
record SharesCommand(PassCommands session) implements Callable<ShareList> {

  @Override
  public ShareList call() {
    return session.output().show(session.pass().listShares(), this::layout);
  }

  private void layout(ShareList list) {
    session.print(
        list.shares(),
        "No shares.",
        table ->
            table
                .prose("Name", Share::name)
                .exact("Type", Share::shareType)
                .exact("Role", Share::shareRole)
                .exact("Share", Share::shareId));
  }
}
