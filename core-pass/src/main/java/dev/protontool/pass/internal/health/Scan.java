package dev.protontool.pass.internal.health;

import dev.protontool.pass.HealthCheck;
import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.PasswordHealth;
import dev.protontool.pass.ShareList.Share;
import dev.protontool.pass.internal.program.ItemContent;
import dev.protontool.pass.internal.program.Listing;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** One check of passwords, which goes on over several calls where it would outlast a client. */
final class Scan {
  private static final String UNREAD =
      "Some logins were not checked: their vault's owner has hidden them, they are gone, or pass-cli could not decrypt them.";

  final String cursor = UUID.randomUUID().toString();

  private final PassCli cli;
  private final String reason;
  private final Findings findings = new Findings();
  private final Set<String> seen = new HashSet<>();

  /** Vaults to list and logins to judge. A step that fails stays first, for the next call. */
  private final Deque<Runnable> steps = new ArrayDeque<>();

  private int done;
  private boolean oneByOne;
  private boolean missedSome;

  Scan(PassCli cli, HealthCheck check, Listing<Share> shares) {
    this.cli = cli;
    reason = check.reason();
    missedSome = shares.doubtful();
    shares.entries().forEach(share -> steps.add(() -> list(share.shareId())));
  }

  /** Always takes one step, and then more until the deadline. */
  synchronized PasswordHealth advance(Clock clock, Instant deadline, Progress progress) {
    while (!steps.isEmpty()) {
      if (Thread.currentThread().isInterrupted()) {
        throw new ToolException(ErrorCode.FAILED, "The call was cancelled.");
      }
      progress.report(done, done + steps.size(), "Checking passwords");
      take(steps.element());
      steps.remove();
      done++;
      if (!steps.isEmpty() && !clock.instant().isBefore(deadline)) {
        return findings.soFar(cursor);
      }
    }
    return findings.result(missedSome ? UNREAD : null);
  }

  private void take(Runnable step) {
    try {
      step.run();
    } catch (ToolException e) {
      if (e.code() != ErrorCode.NOT_FOUND && e.code() != ErrorCode.NOT_PERMITTED) {
        throw e;
      }
      missedSome = true;
    }
  }

  private void list(String share) {
    Optional<Listing<ItemContent>> whole =
        oneByOne ? Optional.empty() : cli.contents(share, "login", "active", reason);
    if (whole.isPresent()) {
      entriesOf(whole.get().keeping(login -> seen.add(login.id())))
          .forEach(login -> steps.add(() -> findings.judge(share, login)));
      return;
    }
    oneByOne = true;
    for (Item login :
        entriesOf(cli.items(share, "login", "active").keeping(login -> seen.add(login.id())))) {
      steps.add(() -> findings.judge(share, cli.view(login.ref(), reason)));
    }
  }

  private <T> List<T> entriesOf(Listing<T> listed) {
    missedSome |= listed.doubtful();
    return listed.entries();
  }
}
