package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "rename-folder",
    aliases = "rename_folder_or_label",
    description = "Rename a folder or label.")
final class RenameFolderCommand extends ChangeCommand {
  @Parameters(index = "0", paramLabel = "NAME", description = "Its name now.")
  String name = "";

  @Parameters(
      index = "1",
      paramLabel = "NEW_NAME",
      description = "With no slash, it stays under the same parent.")
  String newName = "";

  RenameFolderCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    return intent -> mail.renameFolderOrLabel(name, newName, intent);
  }
}
