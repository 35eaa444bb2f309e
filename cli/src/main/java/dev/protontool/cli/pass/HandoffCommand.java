package dev.protontool.cli.pass;

import dev.protontool.cli.terminal.Output;
import dev.protontool.pass.Handoff;
import dev.protontool.safety.shared.json.Rendering;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "handoff",
    aliases = "create_field_handoff",
    description =
        "Put one field into a private file for a script, print the receipt, and wait until it is used or expires.")
final class HandoffCommand implements Callable<Handoff> {
  @Mixin ItemOptions item = new ItemOptions();

  @Option(
      names = "--field",
      paramLabel = "NAME",
      required = true,
      description = "Exactly as pass fields shows it.")
  String field = "";

  @Option(
      names = "--origin",
      paramLabel = "URL",
      description = "Refuse unless the item has a URL of this origin.")
  @Nullable String origin;

  private final PassCommands session;

  HandoffCommand(PassCommands session) {
    this.session = session;
  }

  @Override
  public Handoff call() throws InterruptedException {
    Handoff receipt = session.pass().createHandoff(item.ref(), field, item.reason, origin);
    // JSON for people too: they paste it into a script.
    session.terminal().json(Rendering.result(receipt));
    if (session.output().audience() != Output.Audience.SPECTATOR) {
      session.warn(
          session.pass().awaitHandoff(receipt)
              ? null
              : "The handoff expired unused, and its file is gone.");
    }
    return receipt;
  }
}
