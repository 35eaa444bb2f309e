package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.Conversation;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "thread",
    aliases = "find_thread",
    description = "List a whole conversation from every folder, oldest first.")
final class ThreadCommand implements Callable<Record> {
  @Parameters(paramLabel = "UID", arity = "0..1", description = "Any of its messages.")
  @Nullable Long uid;

  @Option(names = "--subject", paramLabel = "PHRASE", description = "In place of a UID.")
  @Nullable String subject;

  @Option(names = "--bodies", description = "Show each message's new words.")
  boolean bodies;

  @Mixin RefOptions where = new RefOptions();

  private final MailCommands account;

  ThreadCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public Record call() {
    RefOptions.require((uid == null) != (subject == null), "Give either a UID or --subject.");
    return account
        .output()
        .show(
            account.withProgress(
                mail ->
                    uid == null
                        ? mail.findThreadBySubject(Objects.requireNonNull(subject), bodies)
                        : mail.findThread(where.one(uid), bodies)),
            this::show);
  }

  private void show(Conversation result) {
    Terminal terminal = account.output().terminal();
    if (result.messages().isEmpty()
        && result.complete()
        && result.skipped().isEmpty()
        && result.skippedFolders().isEmpty()) {
      terminal.line("No matches.");
    }
    if (result.olderOmitted() > 0) {
      terminal.line("The oldest %s messages are left out.".formatted(result.olderOmitted()));
    }
    RowLayout.print(result.messages(), result.skipped(), account.output());
    RowLayout.printSkipped(result.skippedFolders(), terminal);
    if (!result.complete()) {
      terminal.line("Time ran out before every folder was looked through.");
    }
  }
}
