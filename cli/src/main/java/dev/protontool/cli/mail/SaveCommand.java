package dev.protontool.cli.mail;

import dev.protontool.mail.AttachmentChoice;
import dev.protontool.mail.Mail;
import dev.protontool.mail.Outcome;
import dev.protontool.mail.SaveRequest;
import dev.protontool.safety.Intent;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "save",
    aliases = "save_attachment",
    description = "Save a message's documents, or one file, in the attachments folder.")
final class SaveCommand extends ChangeCommand {
  @Parameters(paramLabel = "UID", description = "The message.")
  long uid;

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

  @Mixin RefOptions where = new RefOptions();

  SaveCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    SaveRequest request =
        new SaveRequest(
            where.one(uid), new AttachmentChoice(filename, part, includeInline), destDir, persist);
    return intent -> mail.saveAttachment(request, intent);
  }
}
