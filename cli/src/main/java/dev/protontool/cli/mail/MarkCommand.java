package dev.protontool.cli.mail;

import dev.protontool.mail.Job;
import dev.protontool.mail.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "mark", description = "Mark messages read or unread, or star them: mark read 41 42")
final class MarkCommand extends JobCommand {
  @Parameters(
      paramLabel = "ACTION|UID",
      arity = "0..*",
      split = ",",
      description = "One of read, unread, star and unstar, and the messages.")
  List<String> words = new ArrayList<>();

  @Option(names = "--action", paramLabel = "ACTION", description = "The action, as an option.")
  @Nullable String action;

  MarkCommand(MailCommands account) {
    super(account);
  }

  @Override
  Job job() {
    List<String> actions =
        Stream.concat(Stream.ofNullable(action), words.stream().filter(word -> !isUid(word)))
            .toList();
    RefOptions.require(
        actions.size() == 1, "Give one action and the UIDs, such as: mark read 41 42");
    return Job.mark(Mark.named(actions.get(0)));
  }

  @Override
  List<Long> uids() {
    return words.stream().filter(MarkCommand::isUid).map(Long::valueOf).toList();
  }

  private static boolean isUid(String word) {
    return word.matches("[0-9]{1,18}");
  }
}
