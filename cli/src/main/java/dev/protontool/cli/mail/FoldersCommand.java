package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Table;
import dev.protontool.mail.Folder;
import dev.protontool.mail.FolderList;
import dev.protontool.mail.FolderStatus;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "folders",
    aliases = "list_folders",
    description = "List folders and labels, or count the mail in one.")
final class FoldersCommand implements Callable<Record> {
  @Parameters(paramLabel = "FOLDER", arity = "0..1", description = "The one to count.")
  @Nullable String folder;

  private final MailCommands account;

  FoldersCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public Record call() {
    return folder == null
        ? account.output().show(account.mail().listFolders(), this::list)
        : account.output().show(account.mail().folderStatus(folder), this::counts);
  }

  private void list(FolderList result) {
    new Table<>(result.folders())
        .exact("Name", Folder::name)
        .exact("Kind", Folder::kind)
        .exact("Role", entry -> Objects.toString(entry.role(), ""))
        .print(account.output().terminal());
  }

  private void counts(FolderStatus status) {
    new Table<>(List.of(status))
        .exact("Folder", FolderStatus::folder)
        .number("Total", FolderStatus::total)
        .number("Unread", FolderStatus::unread)
        .number("UIDNEXT", FolderStatus::uidnext)
        .number("UIDVALIDITY", FolderStatus::uidvalidity)
        .print(account.output().terminal());
  }
}
