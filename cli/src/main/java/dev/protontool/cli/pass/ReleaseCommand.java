package dev.protontool.cli.pass;

import dev.protontool.pass.Release;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "release",
    aliases = "release_field_handoff",
    description = "Delete a handoff that is still waiting.")
final class ReleaseCommand implements Callable<Release> {
  @Parameters(paramLabel = "HANDOFF_ID", description = "From the receipt.")
  String handoffId = "";

  private final PassCommands session;

  ReleaseCommand(PassCommands session) {
    this.session = session;
  }

  @Override
  public Release call() {
    return session
        .output()
        .show(
            session.pass().releaseHandoff(handoffId),
            result ->
                session
                    .terminal()
                    .line(result.released() ? "Released." : "No such handoff is waiting."));
  }
}
