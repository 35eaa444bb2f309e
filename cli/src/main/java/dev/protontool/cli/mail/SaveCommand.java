package dev.protontool.cli.mail;

import dev.protontool.mail.AttachmentChoice;
import dev.protontool.mail.Job;
import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRefs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "save",
    aliases = "save_attachment",
    description = "Save the documents of messages, or one file, in the attachments folder.")
final class SaveCommand extends JobCommand {
  @Parameters(
      paramLabel = "UID",
      arity = "0..*",
      split = ",",
      description = "One message, or several.")
  List<Long> uids = new ArrayList<>();

  @Option(names = "--to", paramLabel = "DIR", description = "Keep them in any folder.")
  @Nullable Path anywhere;

  @Option(names = "--filename", paramLabel = "NAME", description = "Only this file.")
  @Nullable String filename;

  @Option(names = "--part", paramLabel = "PART", description = "In place of --filename.")
  @Nullable String part;

  @Option(names = "--include-inline", description = "Also decoration images, signatures and keys.")
  boolean includeInline;

  @Option(
      names = "--dest-dir",
      paramLabel = "FOLDER",
      description = "A folder inside the attachments folder.")
  @Nullable String destDir;

  @Option(names = "--persist", description = "Keep them for good.")
  boolean persist;

  SaveCommand(MailCommands account) {
    super(account);
  }

  @Override
  public Record call() {
    if (anywhere != null) {
      account.saveInto(anywhere);
    }
    return super.call();
  }

  @Override
  Job job() {
    return Job.builder(Job.Kind.SAVE_ATTACHMENT, Objects.toString(destDir, ""))
        .files(new AttachmentChoice(filename, part, includeInline))
        .persist(persist || anywhere != null)
        .build();
  }

  @Override
  List<Long> uids() {
    return uids;
  }

  @Override
  MessageRefs named(Mail mail) {
    return where.several(uids);
  }
}
