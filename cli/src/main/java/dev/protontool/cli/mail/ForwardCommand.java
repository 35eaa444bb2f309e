package dev.protontool.cli.mail;

import dev.protontool.mail.ForwardRequest;
import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Outcome;
import dev.protontool.mail.Timing;
import dev.protontool.safety.Intent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "forward",
    description = "Forward a message with its attachments. The text goes above it.")
final class ForwardCommand extends ChangeCommand {
  @Parameters(paramLabel = "UID", description = "The message to forward.")
  long uid;

  @Option(
      names = "--to",
      paramLabel = "ADDRESS",
      required = true,
      description = "Repeat it, or use commas.")
  List<String> to = new ArrayList<>();

  @Option(names = "--cc", paramLabel = "ADDRESS", description = "As --to.")
  List<String> cc = new ArrayList<>();

  @Option(names = "--note", paramLabel = "TEXT", description = "The same as --body.")
  @Nullable String note;

  @Option(names = "--as-attachment", description = "Attach the message itself.")
  boolean asAttachment;

  @Mixin BodyOptions text = new BodyOptions();

  @Mixin AuthorOptions author = new AuthorOptions();

  @Mixin RouteOption destination = new RouteOption();
  @Mixin TimingOptions times = new TimingOptions();

  @Mixin RefOptions where = new RefOptions();

  ForwardCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    MessageRef ref = where.oneToChange(uid, mail);
    String body = text.given(account.output().terminal());
    RefOptions.require(note == null || body == null, "Give --note or a body, not both.");
    ForwardRequest forward =
        ForwardRequest.of(ref, to)
            .cc(cc)
            .note(note == null ? body : note)
            .fromAddress(author.from)
            .attach(author.files())
            .attachFrom(author.attachFrom)
            .format(author.style.format())
            .asAttachment(asAttachment)
            .build();
    Timing timing = times.timing(destination.route());
    return intent ->
        timing.isNone()
            ? mail.forward(forward, destination.route(), intent)
            : mail.later().forward(forward, timing, intent);
  }
}
