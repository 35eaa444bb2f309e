package dev.protontool.cli.mail;

import dev.protontool.mail.Job;
import dev.protontool.mail.Moves;
import dev.protontool.safety.shared.text.CommaList;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "move",
    aliases = "move_to_folder",
    description = "Move messages to a folder, Archive, Spam or Trash.")
final class MoveCommand extends JobCommand {
  private static final String UIDS = "uids:";

  @Parameters(
      paramLabel = "UID",
      arity = "0..*",
      split = ",",
      description = "One message, or several.")
  List<Long> uids = new ArrayList<>();

  @Option(
      names = {"--to", "--to-folder"},
      paramLabel = "NAME",
      description = "Where they go.")
  String target = "";

  @Option(
      names = "--moves",
      arity = "2",
      paramLabel = "WORDS NAME",
      hideParamSyntax = true,
      description = {
        "A query, or uids:7,8, and its folder. Repeat it to sort into several folders as one plan.",
        "A message goes by the first that matches it."
      })
  List<String> moves = new ArrayList<>();

  @Option(names = "--create", description = "Make the folders that do not exist.")
  boolean create;

  MoveCommand(MailCommands account) {
    super(account);
  }

  @Override
  public Record call() {
    if (moves.isEmpty()) {
      RefOptions.require(!target.isEmpty(), "Say where they go with --to, or give --moves.");
      return super.call();
    }
    RefOptions.require(
        uids.isEmpty() && query == null && target.isEmpty(),
        "With --moves, give no UID, --query or --to.");
    Moves.Builder all = Moves.builder().create(create);
    for (int at = 0; at < moves.size(); at += 2) {
      String words = moves.get(at);
      if (words.startsWith(UIDS)) {
        all.add(where.severalToChange(uidsIn(words), account.mail()), moves.get(at + 1));
      } else {
        all.add(search(words), moves.get(at + 1));
      }
    }
    return carryOut(bulk -> bulk.plan(all.build()));
  }

  private static List<Long> uidsIn(String words) {
    List<String> numbers = CommaList.split(words.substring(UIDS.length()));
    RefOptions.require(
        numbers.stream().allMatch(number -> number.matches("[0-9]{1,10}")),
        "After uids: give numbers, separated by commas.");
    return numbers.stream().map(Long::valueOf).toList();
  }

  @Override
  Job job() {
    return Job.builder(Job.Kind.MOVE_TO_FOLDER, target).create(create).build();
  }

  @Override
  List<Long> uids() {
    return uids;
  }
}
