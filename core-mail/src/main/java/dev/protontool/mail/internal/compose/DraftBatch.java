package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Failure;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.Posted;
import dev.protontool.mail.SentDrafts;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.Selection;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Gate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Several stored drafts to send. */
public final class DraftBatch extends Mailing<SentDrafts> {
  /** All of them are in memory while a person is asked. */
  private static final long MOST_BYTES = 50 << 20;

  private long bytes;

  public DraftBatch(
      MessageRefs refs, Composer composer, Gate gate, UnaryOperator<OutgoingPlan> timing) {
    super(gate, List.of());
    Require.uidValidity(refs.uidvalidity());
    List<Long> uids = refs.uids().stream().distinct().toList();
    if (uids.size() > SentDrafts.MOST) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "One call sends at most %s drafts, so that a person can read them all. Send the rest in another."
              .formatted(SentDrafts.MOST));
    }
    Selection drafts = composer.view().select(refs);
    for (long uid : uids) {
      MessageRef ref = new MessageRef(refs.folder(), uid, refs.uidvalidity());
      add(
          ref,
          () -> {
            makeRoomFor(drafts.get(uid));
            return timing.apply(composer.sendDraft(ref));
          });
    }
    requireSome();
  }

  private void makeRoomFor(MailItem draft) {
    if (bytes + draft.copy().size() > MOST_BYTES) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "The drafts of one call may have %s MB together. Send this one in another."
              .formatted(MOST_BYTES >> 20));
    }
    bytes += draft.copy().size();
  }

  @Override
  String action(int count) {
    String each = String.valueOf(parts().get(0).facts().get("action"));
    return each.replaceFirst("send", "send " + count + (count == 1 ? " draft" : " drafts"));
  }

  @Override
  SentDrafts result(Map<MessageRef, Posted> posted, List<Failure> failed) {
    List<SentDrafts.Entry> sent = new ArrayList<>();
    List<SentDrafts.Entry> scheduled = new ArrayList<>();
    posted.forEach(
        (draft, mail) ->
            (mail.sent() ? sent : scheduled)
                .add(
                    new SentDrafts.Entry(
                        draft.uid(),
                        mail.messageId(),
                        mail.recipients(),
                        mail.notes(),
                        mail.timed())));
    return new SentDrafts(sent, scheduled, failed);
  }
}
