package dev.protontool.cli.pass;

import dev.protontool.pass.FieldValue;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "read", aliases = "read_field", description = "Print one field's value.")
final class ReadCommand implements Callable<FieldValue> {
  @Mixin ItemOptions item = new ItemOptions();

  @Option(
      names = "--field",
      paramLabel = "NAME",
      required = true,
      description = "Exactly as pass fields shows it.")
  String field = "";

  private final PassCommands session;

  ReadCommand(PassCommands session) {
    this.session = session;
  }

  @Override
  public FieldValue call() {
    return session
        .output()
        .show(session.pass().readField(item.in(session.pass()), field, item.reason), this::layout);
  }

  private void layout(FieldValue read) {
    if (!session.terminal().verbatim(read.value().reveal())) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "The value holds control characters, which a terminal would obey. Read it with --json.");
    }
  }
}
