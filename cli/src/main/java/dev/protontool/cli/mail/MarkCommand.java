package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.Mark;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "mark", description = "Mark messages read or unread, or star them: mark read 41 42")
final class MarkCommand extends ChangeCommand {
  @Parameters(
      paramLabel = "ACTION|UID",
      arity = "1..*",
      split = ",",
      description = "One of read, unread, star and unstar, and the messages.")
  List<String> words = new ArrayList<>();

  @Option(names = "--action", paramLabel = "ACTION", description = "The action, as an option.")
  @Nullable String action;

  @Mixin RefOptions where = new RefOptions();

  MarkCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    List<String> actions =
        Stream.concat(Stream.ofNullable(action), words.stream().filter(word -> !isUid(word)))
            .toList();
    RefOptions.require(
        actions.size() == 1, "Give one action and the UIDs, such as: mark read 41 42");
    Mark mark = Mark.named(actions.get(0));
    List<Long> uids = words.stream().filter(MarkCommand::isUid).map(Long::valueOf).toList();
    MessageRefs refs = where.severalToChange(uids, mail);
    return intent -> mail.mark(refs, mark, intent);
  }

  private static boolean isUid(String word) {
    return word.matches("[0-9]{1,18}");
  }
}
