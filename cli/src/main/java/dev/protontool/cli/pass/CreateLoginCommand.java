package dev.protontool.cli.pass;

import dev.protontool.pass.CreatedLogin;
import dev.protontool.pass.NewLogin;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "create-login",
    aliases = "create_login",
    description =
        "Save a login with a new password, print it with a handoff's receipt, and wait until that is used or expires. Needs PROTON_PASS_ALLOW_CREATE=1.")
final class CreateLoginCommand implements Callable<CreatedLogin> {
  @Option(
      names = {"--share", "--share-id"},
      paramLabel = "ID",
      required = true,
      description = "The vault, from pass vaults.")
  String shareId = "";

  @Option(names = "--title", paramLabel = "TEXT", required = true, description = "Its title.")
  String title = "";

  @Option(names = "--url", paramLabel = "URL", required = true, description = "The site.")
  String url = "";

  @Option(
      names = "--reason",
      paramLabel = "TEXT",
      required = true,
      description = PassCommands.REASON)
  String reason = "";

  @Option(names = "--username", paramLabel = "NAME", description = "Its user name.")
  @Nullable String username;

  @Option(names = "--email", paramLabel = "ADDRESS", description = "Its email address.")
  @Nullable String email;

  @Option(names = "--new-alias", description = "In place of --email, make an alias.")
  boolean newAlias;

  @Option(
      names = "--length",
      paramLabel = "N",
      description = "Of the password. Default 20, from 12 to 64.")
  int length = NewLogin.DEFAULT_LENGTH;

  @Option(
      names = {"-y", "--yes", "--confirmed"},
      description = "Make it even if the site has a login for this user.")
  boolean confirmed;

  private final PassCommands session;

  CreateLoginCommand(PassCommands session) {
    this.session = session;
  }

  @Override
  public CreatedLogin call() throws InterruptedException {
    NewLogin login =
        NewLogin.of(shareId, title, url, reason)
            .withUsername(username)
            .withEmail(email)
            .withNewAlias(newAlias)
            .withLength(length)
            .confirmed(confirmed);
    CreatedLogin made = session.pass().createLogin(login);
    session.handOver(made, made.handoff());
    return made;
  }
}
