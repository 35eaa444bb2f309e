package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Table;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.Contacts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "contacts",
    aliases = "find_contacts",
    description = "Find addresses by name. People whom you have written to come first.")
final class ContactsCommand implements Callable<Record> {
  @Parameters(paramLabel = "NAME", arity = "1..*", description = "Or part of an address.")
  List<String> name = new ArrayList<>();

  private final MailCommands account;

  ContactsCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public Record call() {
    return account
        .output()
        .show(account.withProgress(mail -> mail.findContacts(String.join(" ", name))), this::show);
  }

  private void show(Contacts result) {
    Terminal terminal = account.output().terminal();
    if (result.contacts().isEmpty()) {
      terminal.line("Nobody found.");
    } else {
      new Table<>(result.contacts())
          .number("Sent", Contacts.Contact::sent)
          .number("Received", Contacts.Contact::received)
          .exact("Last", contact -> contact.last().toLocalDate())
          .exact("Address", Contacts.Contact::address)
          .prose("Name", contact -> Objects.toString(contact.name(), ""))
          .print(terminal);
    }
    if (result.more() > 0) {
      terminal.line("%s more fit. Give more of the name.".formatted(result.more()));
    }
    RowLayout.printSkipped(result.skippedFolders(), terminal);
    if (!result.complete()) {
      terminal.line("Time ran out before the oldest mail was looked through.");
    }
  }
}
