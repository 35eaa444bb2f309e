package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.Outcome;
import dev.protontool.mail.Route;
import dev.protontool.mail.SentDrafts;
import dev.protontool.mail.Timing;
import dev.protontool.safety.Intent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "send-draft",
    aliases = "send_draft",
    description = "Send drafts as they are stored.")
final class SendDraftCommand extends ChangeCommand {
  @Parameters(
      paramLabel = "UID",
      arity = "1..*",
      split = ",",
      description = "The drafts, at most " + SentDrafts.MOST + ".")
  List<Long> uids = new ArrayList<>();

  @Mixin RefOptions where = new RefOptions(MessageRef.DRAFTS);
  @Mixin TimingOptions times = new TimingOptions();

  SendDraftCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    Timing timing = times.timing(Route.SEND);
    if (uids.size() > 1) {
      MessageRefs refs = where.severalToChange(uids, mail);
      return intent -> mail.later().sendDrafts(refs, timing, intent);
    }
    MessageRef ref = where.oneToChange(uids.get(0), mail);
    return intent -> mail.later().sendDraft(ref, timing, intent);
  }
}
