package dev.protontool.cli.owner;

import dev.protontool.cli.terminal.Output;
import dev.protontool.mail.CacheCleared;
import dev.protontool.mail.MailSetup;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code cache} subcommands. */
@Command(name = "cache", description = "Remove the mail cache on disk: cache clear.")
public final class CacheCommands {
  private CacheCommands() {}

  public static CommandLine commandLine(Map<String, String> environment, Output output) {
    return new CommandLine(new CacheCommands()).addSubcommand(new Clear(environment, output));
  }

  @Command(
      name = "clear",
      description = "Remove what PROTON_CACHE_ON_DISK has kept for this profile.")
  private record Clear(Map<String, String> environment, Output output)
      implements Callable<CacheCleared> {
    @Override
    public CacheCleared call() {
      return output.show(
          MailSetup.of(environment).clearCache(),
          cleared ->
              output
                  .terminal()
                  .line(
                      cleared.bytes() == 0
                          ? "There is no cache on disk."
                          : "Removed %s KB.".formatted((cleared.bytes() + 1023) / 1024)));
    }
  }
}
