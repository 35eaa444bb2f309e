package dev.protontool.cli.mail;

import dev.protontool.mail.AttachmentChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "attachment",
    aliases = "read_attachment",
    description =
        "Read an attachment as text. With several UIDs, read every document of those messages.")
final class AttachmentCommand implements Callable<Record> {
  @Parameters(
      paramLabel = "UID",
      arity = "1..*",
      split = ",",
      description = "One message, or several.")
  List<Long> uids = new ArrayList<>();

  @Option(names = "--offset", paramLabel = "N", description = "Where in a long text to go on.")
  int offset;

  @Option(names = "--page", paramLabel = "N", description = "The first PDF page to read.")
  int page = 1;

  @Option(
      names = "--filename",
      paramLabel = "NAME",
      description = "Not needed for a message's only document.")
  @Nullable String filename;

  @Option(names = "--part", paramLabel = "PART", description = "In place of --filename.")
  @Nullable String part;

  @Option(names = "--include-inline", description = "Also decoration images, signatures and keys.")
  boolean includeInline;

  @Mixin RefOptions where = new RefOptions();

  private final MailCommands account;

  AttachmentCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public Record call() {
    AttachmentChoice choice = new AttachmentChoice(filename, part, includeInline);
    TextLayout layout = new TextLayout(account.output());
    if (uids.size() == 1) {
      return account
          .output()
          .show(
              account.mail().readAttachment(where.one(uids.get(0)), choice, offset, page),
              content -> layout.attachment(content, page));
    }
    RefOptions.require(
        offset == 0 && page == 1, "--offset and --page continue one attachment. Give one UID.");
    return account
        .output()
        .show(
            account.withProgress(mail -> mail.readAttachments(where.several(uids), choice)),
            batch -> layout.batch(batch, content -> layout.attachment(content, page)));
  }
}
