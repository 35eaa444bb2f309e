package dev.protontool.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.pass.Handoff;
import dev.protontool.pass.ItemList;
import dev.protontool.pass.ItemQuery;
import dev.protontool.pass.Pass;
import java.io.IOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs a command, such as {@code docker login --password-stdin}, with a password as its input. */
public final class RunWithPassword {
  private RunWithPassword() {}

  public static void main(String[] args) {
    if (args.length < 2) {
      System.err.println("Usage: RunWithPassword TITLE COMMAND...");
      System.exit(2);
    }
    int status;
    try (Pass pass = Pass.open(System.getenv(), new TerminalApprover())) {
      status = run(pass, args[0], List.of(args).subList(1, args.length));
    }
    System.exit(status);
  }

  static int run(Pass pass, String title, List<String> command) {
    ItemList logins = pass.listItems(ItemQuery.ALL.ofType("login").titled(title));
    if (logins.total() != 1) {
      throw new IllegalArgumentException(logins.total() + " logins match " + title);
    }
    Handoff receipt =
        pass.createHandoff(logins.items().get(0).ref(), "password", "Run " + command.get(0));

    AtomicInteger status = new AtomicInteger();
    Handoff.withFieldHandoff(receipt, password -> status.set(pipe(password, command)));
    return status.get();
  }

  /** Through a pipe, since other programs can see a process's arguments and its environment. */
  private static int pipe(String password, List<String> command)
      throws IOException, InterruptedException {
    Process child = new ProcessBuilder(command).inheritIO().redirectInput(Redirect.PIPE).start();
    try (Writer input = child.outputWriter(UTF_8)) {
      input.write(password);
    }
    return child.waitFor();
  }
}
