package dev.protontool.cli.mail;

import dev.protontool.mail.Exported;
import dev.protontool.mail.Search;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Write all mail that matches to an mbox file, or to a folder of .eml files.")
final class ExportCommand implements Callable<Record> {
  @Parameters(
      paramLabel = "QUERY",
      arity = "1..*",
      description = "As in search. in:anywhere is everything.")
  List<String> words = new ArrayList<>();

  @Option(
      names = "--to",
      paramLabel = "PATH",
      required = true,
      description = "It must not exist. After an interruption, repeat the command.")
  Path path = Path.of("");

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "mbox or eml. Default: ${DEFAULT-VALUE}.")
  String format = "mbox";

  private final MailCommands account;

  ExportCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public Record call() {
    RefOptions.require(format.matches("(?i)mbox|eml"), "--format must be mbox or eml.");
    Search selection = Search.builder().query(SearchCommand.queryOf(words)).build();
    Exported exported =
        account.withProgress(
            mail ->
                mail.bulk()
                    .export(
                        selection, path, Exported.Format.valueOf(format.toUpperCase(Locale.ROOT))));
    if (!exported.failed().isEmpty()) {
      throw new ToolException(
              ErrorCode.FAILED,
              "The export is unfinished, as the server would not give some mail. The rest is in %s. Repeat the command to go on; for a message that keeps failing, first move it out of the query's reach."
                  .formatted(exported.path()))
          .withDetails(exported);
    }
    return account
        .output()
        .show(
            exported,
            done -> {
              account
                  .output()
                  .terminal()
                  .line("Messages in %s: %s.".formatted(done.path(), done.messages()));
              account
                  .output()
                  .terminal()
                  .note("Their folders, labels and flags are in " + done.index());
            });
  }
}
