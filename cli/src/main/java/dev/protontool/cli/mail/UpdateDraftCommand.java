package dev.protontool.cli.mail;

import dev.protontool.mail.Edit;
import dev.protontool.mail.Letter;
import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "update-draft",
    aliases = "update_draft",
    description = "Change a draft. What is not given stays.")
final class UpdateDraftCommand extends ChangeCommand {
  @Parameters(paramLabel = "UID", description = "The draft.")
  long uid;

  @Option(
      names = "--clear",
      paramLabel = "FIELD",
      split = ",",
      description = "Empty to, cc, bcc, subject, body or attach.")
  List<String> clear = new ArrayList<>();

  @Option(
      names = "--edit",
      arity = "2",
      paramLabel = "OLD NEW",
      hideParamSyntax = true,
      description = "Replace words that occur once, and keep the rest. Repeat it for more.")
  List<String> edits = new ArrayList<>();

  @Mixin LetterOptions fields = new LetterOptions();

  @Mixin BodyOptions text = new BodyOptions();

  @Mixin RefOptions where = new RefOptions(MessageRef.DRAFTS);

  UpdateDraftCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    MessageRef ref = where.oneToChange(uid, mail);
    Letter changes =
        fields
            .withBody(text.given(account.output().terminal()))
            .clear(clear)
            .edits(
                IntStream.range(0, edits.size() / 2)
                    .mapToObj(at -> new Edit(edits.get(2 * at), edits.get(2 * at + 1)))
                    .toList())
            .build();
    return intent -> mail.updateDraft(ref, changes, intent);
  }
}
