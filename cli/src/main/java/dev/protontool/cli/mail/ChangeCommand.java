package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Person;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.Mail;
import dev.protontool.mail.Outcome;
import dev.protontool.mail.Preview;
import dev.protontool.mail.Previewed;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.ToolException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** A command that goes through the gate, which alone decides whether it needs confirming. */
abstract class ChangeCommand implements Callable<Record> {
  @Option(names = "--dry-run", description = "Run every check, and only show what would happen.")
  boolean dryRun;

  @Option(
      names = {"-y", "--yes"},
      description = "Confirm without being asked. Every rule still applies.")
  boolean yes;

  final MailCommands account;

  ChangeCommand(MailCommands account) {
    this.account = account;
  }

  /** Reads the arguments once, so that what is confirmed is what was shown. */
  abstract Function<Intent, Outcome<?>> prepare(Mail mail);

  @Override
  public Record call() {
    Output output = account.output();
    return output.show(run(prepare(account.mail())).shown(), new OutcomeLayout(output)::print);
  }

  private Outcome<?> run(Function<Intent, Outcome<?>> change) {
    try {
      return change.apply(Intent.of(dryRun, yes));
    } catch (ToolException e) {
      if (e.code() != ErrorCode.CONFIRMATION_REQUIRED
          || !(e.details() instanceof Previewed previewed)) {
        throw e;
      }
      Optional<Person> person = Person.at(account.output());
      if (person.isEmpty()) {
        throw unconfirmed(
            previewed, terminal -> PreviewLayout.print(previewed.preview(), terminal));
      }
      // The approval shows all that the preview would, so it is the one question.
      return previewed.needsApproval()
          ? change.apply(Intent.CONFIRMED)
          : runIfAgreed(change, previewed.preview(), person.get());
    }
  }

  /** A file, or the latest change to undo, may become another while the person reads. */
  private Outcome<?> runIfAgreed(
      Function<Intent, Outcome<?>> change, Preview shown, Person person) {
    PreviewLayout.print(shown, person.screen());
    person.requireYes(PreviewLayout.question(shown));
    Preview now = change.apply(Intent.PREVIEW).preview();
    if (now.equals(shown)) {
      return change.apply(Intent.CONFIRMED);
    }
    person.screen().line("Something changed in the meantime. This is how it stands now.");
    return runIfAgreed(change, now, person);
  }

  ToolException unconfirmed(Record previewed, Consumer<Terminal> layout) {
    ToolException refusal =
        new ToolException(
            ErrorCode.CONFIRMATION_REQUIRED,
            "Nothing was done, and there is no terminal to ask at. To go ahead, add --yes.");
    if (account.output().audience() == Output.Audience.SCRIPT) {
      return refusal.withDetails(previewed);
    }
    layout.accept(account.output().terminal().diagnostics());
    return refusal;
  }
}
