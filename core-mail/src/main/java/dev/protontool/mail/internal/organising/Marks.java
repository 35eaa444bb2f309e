package dev.protontool.mail.internal.organising;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.Mark;
import dev.protontool.mail.internal.filing.Filer;
import dev.protontool.mail.internal.filing.Located;
import dev.protontool.mail.internal.filing.Results;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.undo.Step;
import dev.protontool.safety.internal.gate.Permit;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Plans a change of read state or star. */
public final class Marks {
  private Marks() {}

  public static Consumer<Permit> plan(Work work, List<Described> messages, Mark mark) {
    String flag = mark == Mark.READ || mark == Mark.UNREAD ? "\\SEEN" : "\\FLAGGED";
    boolean on = mark == Mark.READ || mark == Mark.STAR;
    Map<Copy, Boolean> before =
        Filer.flagged(work.visit, messages.stream().map(Described::copy).toList(), flag);
    List<Described> already =
        messages.stream()
            .filter(message -> before.getOrDefault(message.copy(), !on) == on)
            .toList();
    already.forEach(message -> work.succeed(message, message.copy()));
    List<Located> toChange =
        work.locate(
            messages.stream().filter(message -> work.now(message).isEmpty()).toList(), List.of());
    return permit -> {
      Results results =
          new Filer(work.visit, permit)
              .flag(toChange.stream().map(found -> found.named().copy()).toList(), flag, on);
      for (Located found : toChange) {
        results.tell(
            found.named().copy(),
            now -> {
              work.succeed(found.named(), now);
              work.undoneBy(Step.marking(found, lasting(work, now.mailbox()), opposite(mark)));
            },
            why -> work.fail(found.named(), why));
      }
    };
  }

  /** A message that loses its star leaves Starred. */
  private static Mailbox lasting(Work work, Mailbox named) {
    return named.role() == Role.STARRED
        ? work.visit.call().folders().withRole(Role.ALL).orElse(named)
        : named;
  }

  private static Mark opposite(Mark mark) {
    return switch (mark) {
      case READ -> Mark.UNREAD;
      case UNREAD -> Mark.READ;
      case STAR -> Mark.UNSTAR;
      case UNSTAR -> Mark.STAR;
    };
  }
}
