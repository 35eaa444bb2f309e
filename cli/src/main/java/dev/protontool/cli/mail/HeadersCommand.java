package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Outline;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.HeaderReport;
import dev.protontool.safety.shared.json.Rendering;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "headers",
    aliases = "get_headers",
    description = "Show where a message came from: SPF, DKIM and DMARC verdicts, and warnings.")
final class HeadersCommand implements Callable<Record> {
  @Parameters(paramLabel = "UID", description = "The message.")
  long uid;

  @Option(names = "--raw", description = "Also every header.")
  boolean raw;

  @Mixin RefOptions where = new RefOptions();

  private final MailCommands account;

  HeadersCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public Record call() {
    return account.output().show(account.mail().headers(where.one(uid), raw), this::show);
  }

  private void show(HeaderReport report) {
    Terminal terminal = account.output().terminal();
    Outline.print(
        Rendering.result(report),
        Set.of("untrusted", "folder", "uid", "uidvalidity", "headers"),
        terminal);
    if (report.headers() != null) {
      terminal.blankLine();
      terminal.heading("Every header, including those that the sender wrote");
      report.headers().forEach(header -> terminal.line(header.name() + ": " + header.value()));
    }
  }
}
