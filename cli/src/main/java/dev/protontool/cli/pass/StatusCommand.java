package dev.protontool.cli.pass;

import dev.protontool.pass.SessionStatus;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
    name = "status",
    aliases = "session_status",
    description = "Show whether pass-cli is logged in, and record how its session opens.")
record StatusCommand(PassCommands session) implements Callable<SessionStatus> {

  @Override
  public SessionStatus call() {
    return session.output().show(session.pass().checkSession(), this::layout);
  }

  private void layout(SessionStatus status) {
    session
        .terminal()
        .line(
            "pass-cli %s: %s"
                .formatted(
                    status.cliVersion(),
                    status.authenticated()
                        ? "logged in (" + status.sessionKind() + " session)"
                        : "not logged in"));
    session.warn(status.hint());
  }
}
