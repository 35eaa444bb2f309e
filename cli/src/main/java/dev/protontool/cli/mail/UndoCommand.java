package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Table;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.Mail;
import dev.protontool.mail.Outcome;
import dev.protontool.mail.UndoList;
import dev.protontool.safety.Intent;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "undo",
    description = "Reverse a mark, label, move, rename or deletion of the last 30 days.")
final class UndoCommand extends ChangeCommand {
  @Parameters(paramLabel = "UNDO_ID", arity = "0..1", description = "Default: the latest.")
  @Nullable String undoId;

  @Option(names = "--list", description = "Only list what can be undone, newest first.")
  boolean list;

  UndoCommand(MailCommands account) {
    super(account);
  }

  @Override
  public Record call() {
    return list ? account.output().show(account.mail().undoable(), this::print) : super.call();
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    return intent -> account.withProgress(reporting -> reporting.bulk().undo(undoId, intent));
  }

  private void print(UndoList undoable) {
    Terminal terminal = account.output().terminal();
    if (undoable.changes().isEmpty()) {
      terminal.line("There is nothing to undo from the last 30 days.");
    }
    new Table<>(undoable.changes())
        .exact("Undo ID", UndoList.Entry::undoId)
        .exact("When", change -> RowLayout.time(change.time()))
        .number("Messages", change -> (long) change.messages())
        .exact("Change", UndoList.Entry::action)
        .print(terminal);
  }
}
