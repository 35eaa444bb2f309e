package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Outcome;
import dev.protontool.mail.ReplyRequest;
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
    name = "reply",
    description = {
      "Answer a message, in its thread.",
      "With no --body or --body-file, the text is standard input."
    })
final class ReplyCommand extends ChangeCommand {
  @Parameters(paramLabel = "UID", description = "The message to answer.")
  long uid;

  @Option(names = "--all", description = "Also to its other recipients.")
  boolean all;

  @Option(
      names = "--cc",
      paramLabel = "ADDRESS",
      description = "Also to this address. Repeat it, or use commas.")
  List<String> cc = new ArrayList<>();

  @Option(names = "--bcc", paramLabel = "ADDRESS", description = "As --cc, unseen by the others.")
  List<String> bcc = new ArrayList<>();

  @Option(names = "--no-quote", description = "Leave its text out.")
  boolean noQuote;

  @Option(names = "--subject", paramLabel = "TEXT", description = "In place of its own.")
  @Nullable String subject;

  @Mixin BodyOptions text = new BodyOptions();

  @Mixin AuthorOptions author = new AuthorOptions();

  @Mixin RouteOption destination = new RouteOption();
  @Mixin TimingOptions times = new TimingOptions();

  @Mixin RefOptions where = new RefOptions();

  ReplyCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    MessageRef ref = where.oneToChange(uid, mail);
    ReplyRequest reply =
        ReplyRequest.of(ref, text.givenOrTyped(account.output().terminal()))
            .all(all)
            .cc(cc)
            .bcc(bcc)
            .quote(!noQuote)
            .subject(subject)
            .fromAddress(author.from)
            .attach(author.files())
            .attachFrom(author.attachFrom)
            .format(author.style.format())
            .build();
    Timing timing = times.timing(destination.route());
    return intent ->
        timing.isNone()
            ? mail.reply(reply, destination.route(), intent)
            : mail.later().reply(reply, timing, intent);
  }
}
