package dev.protontool.cli.mail;

import dev.protontool.cli.setup.MailSetupCommand;
import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Person;
import dev.protontool.cli.terminal.ProgressLine;
import dev.protontool.mail.Mail;
import dev.protontool.safety.Approver;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code mail} subcommands, and the account that they share. Each returns its result. */
@Command(name = "mail", description = "Search, read, organise and send mail.")
public final class MailCommands implements AutoCloseable {
  @Option(
      names = "--show-hidden",
      scope = ScopeType.INHERIT,
      description = "Include PROTON_HIDDEN_FOLDERS. Only at a terminal.")
  boolean showHidden;

  private final Map<String, String> environment;
  private final Output output;
  private final Approver approver;
  private @Nullable Mail opened;

  public MailCommands(Map<String, String> environment, Output output, Approver approver) {
    this.approver = approver;
    this.environment = environment;
    this.output = output;
  }

  public CommandLine commandLine() {
    return new CommandLine(this)
        .addSubcommand(new MailSetupCommand(environment, output))
        .addSubcommand(new FoldersCommand(this))
        .addSubcommand(new SearchCommand(this))
        .addSubcommand(new OverviewCommand(this))
        .addSubcommand(new EventsCommand(this))
        .addSubcommand(new ReadCommand(this))
        .addSubcommand(new HeadersCommand(this))
        .addSubcommand(new AttachmentsCommand(this))
        .addSubcommand(new AttachmentCommand(this))
        .addSubcommand(new ThreadCommand(this))
        .addSubcommand(new ContactsCommand(this))
        .addSubcommand(new PollCommand(this))
        .addSubcommand(new MarkCommand(this))
        .addSubcommand(new LabelCommand(this))
        .addSubcommand(new UnlabelCommand(this))
        .addSubcommand(new MoveCommand(this))
        .addSubcommand(new CreateFolderCommand(this))
        .addSubcommand(new RenameFolderCommand(this))
        .addSubcommand(new DeleteLabelCommand(this))
        .addSubcommand(new UndoCommand(this))
        .addSubcommand(new DraftCommand(this))
        .addSubcommand(new UpdateDraftCommand(this))
        .addSubcommand(new DeleteDraftCommand(this))
        .addSubcommand(new SendCommand(this))
        .addSubcommand(new ReplyCommand(this))
        .addSubcommand(new ForwardCommand(this))
        .addSubcommand(new InviteCommand(this))
        .addSubcommand(new SendDraftCommand(this))
        .addSubcommand(new UnsubscribeCommand(this))
        .addSubcommand(new SnoozeCommand(this))
        .addSubcommand(new CreateRuleCommand(this))
        .addSubcommand(new PendingCommand(this))
        .addSubcommand(new CancelCommand(this))
        .addSubcommand(new SaveCommand(this))
        .addSubcommand(new PurgeCommand(this))
        .addSubcommand(new ExportCommand(this));
  }

  @Override
  public void close() {
    if (opened != null) {
      opened.close();
    }
  }

  Output output() {
    return new Output(output.terminal(), output.audience(), output.environment(), showHidden);
  }

  /** Opened late, so that a bad setting does not stand in the way of help or the demo. */
  Mail mail() {
    if (showHidden) {
      Person.required(output);
    }
    if (opened == null) {
      opened =
          showHidden
              ? Mail.openShowingHidden(environment, approver)
              : Mail.open(environment, approver);
    }
    return opened;
  }

  /** For this run, and before the account is opened. */
  void saveInto(Path folder) {
    environment.put("PROTON_ATTACH_DIR", folder.toAbsolutePath().toString());
  }

  <R> R withProgress(Function<Mail, R> work) {
    try (ProgressLine progress = output.terminal().progress()) {
      return work.apply(mail().withProgress(progress));
    }
  }
}
