package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Table;
import dev.protontool.mail.Attachment;
import dev.protontool.mail.AttachmentList;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "attachments",
    aliases = "list_attachments",
    description = "List the files of a message.")
final class AttachmentsCommand implements Callable<Record> {
  @Parameters(paramLabel = "UID", description = "The message.")
  long uid;

  @Option(names = "--include-inline", description = "Also decoration images, signatures and keys.")
  boolean includeInline;

  @Option(names = "--offset", paramLabel = "N", description = "Where in a long list to go on.")
  int offset;

  @Mixin RefOptions where = new RefOptions();

  private final MailCommands account;

  AttachmentsCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public Record call() {
    return account
        .output()
        .show(account.mail().listAttachments(where.one(uid), includeInline, offset), this::show);
  }

  private void show(AttachmentList result) {
    if (result.attachments().isEmpty()) {
      account.output().terminal().line("No attachments.");
      return;
    }
    new Table<>(result.attachments())
        .exact("Part", Attachment::part)
        .number("Bytes", Attachment::size)
        .prose("Type", Attachment::type)
        .prose("Name", Attachment::filename)
        .print(account.output().terminal());
    result.attachments().stream()
        .filter(file -> file.note() != null)
        .forEach(
            file -> account.output().terminal().line("Part " + file.part() + ". " + file.note()));
    if (result.nextOffset() != null) {
      account.output().terminal().line("For the rest, add --offset " + result.nextOffset());
    }
    account
        .output()
        .suggest(
            "To read one: "
                + NextCommand.attachment(result.ref(), result.attachments().get(0).part())
                + (includeInline ? " --include-inline" : ""));
  }
}
