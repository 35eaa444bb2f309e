package dev.protontool.cli.setup;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Output.Audience;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.PrivateFolder;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "setup", description = "Connect an account, on a page in your browser.")
public final class MailSetupCommand implements Callable<Boolean> {
  private static final Duration IDLE = Duration.ofMinutes(15);

  @Option(names = "--no-browser", description = "Only print the page's link.")
  boolean noBrowser;

  @Option(names = "--terminal", description = "Ask the same questions here instead.")
  boolean atTerminal;

  private final Map<String, String> environment;
  private final Output output;

  public MailSetupCommand(Map<String, String> environment, Output output) {
    this.environment = environment;
    this.output = output;
  }

  @Override
  public Boolean call() throws IOException, InterruptedException {
    if (output.audience() == Audience.SCRIPT) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT, "mail setup asks questions, so it has no --json. Leave it out.");
    }
    Terminal terminal = output.terminal();
    SetupForm form = new SetupForm(environment, !atTerminal || terminal.isInteractive());
    Ending ending = atTerminal ? new Interview(form, terminal).run() : onPage(form, terminal);

    terminal.blankLine();
    terminal.heading(ending.title());
    terminal.line(ending.summary());
    ending.notes().forEach(note -> terminal.line(note.line()));
    terminal.blankLine();
    terminal.heading("Add this to your MCP client's configuration, then restart the client:");
    terminal.lines(ending.configuration());
    if (atTerminal) {
      terminal.blankLine();
      terminal.heading("Or paste this into your assistant:");
      terminal.lines(ending.prompt());
    }
    return true;
  }

  private Ending onPage(SetupForm form, Terminal terminal)
      throws IOException, InterruptedException {
    try (SetupPage page = new SetupPage(form);
        BrowserOpener browser = new BrowserOpener(PrivateFolder.locate(environment))) {
      terminal.line("Set up your account at this link, which works once:");
      terminal.line(page.link());
      terminal.note("With no browser on this machine, press Ctrl-C and add --terminal.");
      if (!noBrowser) {
        browser.open(page.link(), terminal);
      }
      return page.await(IDLE)
          .orElseThrow(
              () ->
                  new ToolException(
                      ErrorCode.TIMEOUT,
                      "Setup stopped after %d idle minutes. %s Run it again."
                          .formatted(IDLE.toMinutes(), form.soFar())));
    }
  }
}
