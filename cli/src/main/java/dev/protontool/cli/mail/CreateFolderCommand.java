package dev.protontool.cli.mail;

import dev.protontool.mail.Folder;
import dev.protontool.mail.Mail;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "create-folder",
    aliases = "create_folder_or_label",
    description = "Create a folder or label.")
final class CreateFolderCommand extends ChangeCommand {
  @Parameters(paramLabel = "NAME", description = "Its name.")
  String name = "";

  @Option(names = "--kind", paramLabel = "KIND", description = "folder or label. Default: folder.")
  @Nullable String kind;

  CreateFolderCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    Folder.Kind chosen = kind == null ? null : Folder.Kind.named(kind);
    return intent -> mail.createFolderOrLabel(name, chosen, intent);
  }
}
