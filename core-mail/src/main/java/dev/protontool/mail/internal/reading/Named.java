package dev.protontool.mail.internal.reading;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.internal.calls.ReportedNumbering;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.imap.Fetched;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The messages that a caller named, as the server has them now. */
public final class Named {
  private final Visit visit;
  private final Mailbox mailbox;
  private final Map<Long, Described> byUid = new HashMap<>();

  public Named(Visit visit, ReportedNumbering numbering, MessageRefs refs) {
    this.visit = visit;
    this.mailbox = visit.call().folders().find(refs.folder());
    Long expected =
        refs.uidvalidity() != null
            ? refs.uidvalidity()
            : numbering.last(mailbox.name()).orElse(null);
    List<Copy> present = visit.index().present(mailbox, refs.uids(), expected);
    visit.contents().describe(present).forEach(message -> byUid.put(message.copy().uid(), message));
  }

  public static Described one(Visit visit, ReportedNumbering numbering, MessageRef ref) {
    MessageRefs refs = new MessageRefs(ref.folder(), List.of(ref.uid()), ref.uidvalidity());
    return new Named(visit, numbering, refs).get(ref.uid());
  }

  public Described get(long uid) {
    Described message = byUid.get(uid);
    if (message == null) {
      throw unavailable(visit, mailbox, uid);
    }
    return message;
  }

  /** One section's bytes, still in their transfer encoding. */
  public static byte[] section(Visit visit, Copy copy, String section) {
    List<byte[]> found = new ArrayList<>();
    visit
        .fetcher()
        .fetch(
            List.of(copy),
            "BODY.PEEK[" + section + "]",
            "BODY[",
            (unused, reply) -> found.add(reply.section(section)));
    return found.stream().findFirst().orElseThrow(() -> unavailable(visit, copy));
  }

  public static byte[] header(Visit visit, Copy copy) {
    List<byte[]> found = new ArrayList<>();
    visit
        .fetcher()
        .fetch(
            List.of(copy),
            Fetched.HEADER,
            Fetched.HEADER,
            (unused, reply) -> found.add(reply.header()));
    return found.stream().findFirst().orElseThrow(() -> unavailable(visit, copy));
  }

  public static ToolException unavailable(Visit visit, Copy copy) {
    return unavailable(visit, copy.mailbox(), copy.uid());
  }

  private static ToolException unavailable(Visit visit, Mailbox mailbox, long uid) {
    Optional<Copy> unreadable =
        visit.fetcher().unreadable().stream()
            .filter(copy -> copy.uid() == uid && copy.mailbox().equals(mailbox))
            .findFirst();
    if (unreadable.isEmpty()) {
      return new ToolException(
          ErrorCode.NOT_FOUND,
          "There is no message %s in %s. It may have been moved, or be in another folder: search again, and give the row's folder with its uid."
              .formatted(uid, mailbox.name()));
    }
    return visit
        .fetcher()
        .causeOf(unreadable.get())
        .orElseGet(
            () ->
                new ToolException(
                    ErrorCode.FAILED,
                    "The server could not give message %s of %s. Try again later, or open it in a mail program."
                        .formatted(uid, mailbox.name())));
  }
}
