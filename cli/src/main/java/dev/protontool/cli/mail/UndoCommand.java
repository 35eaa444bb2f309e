package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "undo",
    description = "Reverse a mark, label, move or draft deletion of the last seven days.")
final class UndoCommand extends ChangeCommand {
  @Parameters(paramLabel = "UNDO_ID", arity = "0..1", description = "Default: the latest.")
  @Nullable String undoId;

  UndoCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    return intent -> mail.undo(undoId, intent);
  }
}
