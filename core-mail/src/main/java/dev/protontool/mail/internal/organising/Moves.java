package dev.protontool.mail.internal.organising;

import dev.protontool.mail.Folder.Kind;
import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.filing.Filer;
import dev.protontool.mail.internal.filing.Located;
import dev.protontool.mail.internal.filing.Results;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.undo.Step;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.gate.Permit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Plans moves, always from a message's real folder and never to where it already is. */
public final class Moves {
  private static final Set<Role> TAKE_MAIL =
      Set.of(Role.INBOX, Role.ARCHIVE, Role.SPAM, Role.TRASH);

  private record Move(Located message, Copy source) {}

  private Moves() {}

  /** Mail in Sent or Drafts passes for the owner's own, so nothing is filed there. */
  public static Mailbox findTarget(Visit visit, String typed) {
    Require.folderName("to_folder", typed);
    Mailbox target = visit.call().folders().find(typed, Mailbox::isRealFolder);
    Require.that(
        target.kind() == Kind.FOLDER
            || (target.role() != null && TAKE_MAIL.contains(target.role())),
        "Mail cannot be moved into "
            + target.name()
            + ". Name INBOX, Archive, Spam, Trash or a folder; for a label use apply_label, and for a star, mark.");
    return target;
  }

  public static Mailbox withRole(Visit visit, Role role) {
    return visit
        .call()
        .folders()
        .withRole(role)
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.NOT_FOUND,
                    "This account has no "
                        + role
                        + " folder. Create one called "
                        + role
                        + " first."));
  }

  /** Plans to move messages that were all named in one mailbox. */
  public static Consumer<Permit> plan(Work work, List<Described> messages, Mailbox target) {
    Visit visit = work.visit;
    List<Mailbox> toCheck =
        messages.isEmpty()
            ? List.of()
            : visit
                .imap()
                .dialect()
                .toCheckBeforeMoving(messages.get(0).copy().mailbox(), visit.call().folders());
    List<Move> moves = new ArrayList<>();
    List<Move> filings = new ArrayList<>();
    for (Located found : work.locate(messages, toCheck)) {
      Optional<Copy> there = found.in(target);
      Optional<Copy> home = found.where(Mailbox::isRealFolder);
      if (there.isPresent()) {
        work.succeed(found.named(), there.get());
      } else if (home.isPresent()) {
        moves.add(new Move(found, home.get()));
      } else {
        filings.add(
            new Move(
                found,
                found.where(mailbox -> mailbox.role() == Role.ALL).orElse(found.named().copy())));
        work.warn("Some of this mail is in no folder. Filing it cannot be undone.");
      }
      if (there.isEmpty() && target.role() == Role.TRASH && !labels(found).isEmpty()) {
        work.warn("Trash takes the labels off a message; undo puts them back.");
      }
    }
    moves.stream()
        .map(move -> move.source().mailbox())
        .distinct()
        .forEach(source -> Filer.requireWayToMove(visit, source));
    work.discards(target.isDiscard() ? moves.size() + filings.size() : 0);
    return permit -> {
      Filer filer = new Filer(visit, permit);
      settle(work, moves, filer.move(sources(moves), target));
      // Mail with no folder has none to be moved from, and a copy into a folder files it.
      settle(work, filings, filer.copy(sources(filings), target));
    };
  }

  private static void settle(Work work, List<Move> moves, Results results) {
    for (Move move : moves) {
      Located found = move.message();
      results.tell(
          move.source(),
          now -> {
            work.succeed(found.named(), now);
            if (move.source().mailbox().isRealFolder()) {
              List<Mailbox> atRisk = now.mailbox().isDiscard() ? labels(found) : List.of();
              work.undoneBy(Step.moving(found, now, move.source().mailbox(), atRisk));
            }
          },
          why -> work.fail(found.named(), why));
    }
  }

  private static Map<Copy, String> sources(List<Move> moves) {
    Map<Copy, String> sources = new HashMap<>();
    moves.forEach(move -> sources.put(move.source(), move.message().identity()));
    return sources;
  }

  private static List<Mailbox> labels(Located message) {
    return message.places().stream()
        .map(Copy::mailbox)
        .filter(mailbox -> mailbox.kind() == Kind.LABEL)
        .toList();
  }
}
