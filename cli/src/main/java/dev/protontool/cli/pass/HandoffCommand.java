package dev.protontool.cli.pass;

import dev.protontool.pass.Handoff;
import dev.protontool.pass.Pass;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.text.CommaList;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "handoff",
    aliases = "create_field_handoff",
    description =
        "Put fields into a private file for a script, print the receipt, and wait until it is used or expires.")
final class HandoffCommand implements Callable<Handoff> {
  @Mixin ItemOptions item = new ItemOptions();

  @Option(names = "--field", paramLabel = "NAME", description = "Exactly as pass fields shows it.")
  @Nullable String field;

  @Option(
      names = "--fields",
      paramLabel = "NAMES",
      description = "Several, with commas. The script gets each value under its name.")
  List<String> fields = new ArrayList<>();

  @Option(
      names = "--origin",
      paramLabel = "URL",
      description = "Refuse unless the item is saved for this site.")
  @Nullable String origin;

  private final PassCommands session;

  HandoffCommand(PassCommands session) {
    this.session = session;
  }

  @Override
  public Handoff call() throws InterruptedException {
    if ((field == null) == fields.isEmpty()) {
      throw new ToolException(ErrorCode.BAD_ARGUMENT, "Give either --field or --fields.");
    }
    Pass pass = session.pass();
    Handoff receipt =
        field != null
            ? pass.createHandoff(item.in(pass), field, item.reason, origin)
            : pass.createFieldsHandoff(
                item.in(pass), CommaList.split(String.join(",", fields)), item.reason, origin);
    session.handOver(receipt, receipt);
    return receipt;
  }
}
