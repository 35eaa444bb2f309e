package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Failure;
import dev.protontool.mail.FolderChange;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What has become of a plan's messages and mailboxes so far. */
public final class ChangeReport {
  /**
   * The details of a call in which nothing was seen to change.
   *
   * @param undoId reverses what may have changed all the same
   */
  public record Failures(List<Failure> failed, @NotContent @Nullable String undoId)
      implements Untrusted {}

  private record Done(long uid, Copy now) {}

  private static final int MOST_LISTED = 20;

  private List<ChangePlan.Step> left = List.of();
  private @Nullable ToolException trouble;

  private final List<Done> done = new ArrayList<>();
  private final List<Failure> failed;
  private final List<String> notes = new ArrayList<>();
  private final List<String> deleted = new ArrayList<>();
  private final List<String> notDeleted = new ArrayList<>();
  private @Nullable Mailbox made;
  private @Nullable String undoId;

  ChangeReport(List<Failure> leftOut) {
    failed = new ArrayList<>(leftOut);
  }

  static Failure failure(long uid, ToolException why) {
    return new Failure(uid, null, why.code(), why.getMessage());
  }

  /** An unknown outcome matters more than any other reason. */
  static ToolException nothingDone(List<Failure> failed, @Nullable String undoId) {
    Failure worst =
        failed.stream()
            .min(Comparator.comparing(failure -> failure.error() != ErrorCode.OUTCOME_UNKNOWN))
            .orElseThrow();
    List<Failure> ofMessages =
        failed.stream().filter(failure -> failure.uid() > 0).limit(MOST_LISTED).toList();
    ToolException error = new ToolException(worst.error(), worst.message());
    return ofMessages.isEmpty() && undoId == null
        ? error
        : error.withDetails(new Failures(ofMessages, undoId));
  }

  void succeeded(long uid, Copy now) {
    done.add(new Done(uid, now));
  }

  void failed(ChangePlan.Step step, ToolException why) {
    step.items().forEach(item -> failed(item.uid(), why));
    if (step.items().isEmpty()) {
      failed(0, why);
      notDeleted.add(step.folder());
    }
  }

  void failed(long uid, ToolException why) {
    failed.add(failure(uid, why));
  }

  void leave(List<ChangePlan.Step> chunks, @Nullable ToolException why) {
    left = List.copyOf(chunks);
    trouble = why;
  }

  /** For a plan that nobody holds, and so cannot go on. */
  void failWhatTroubleLeft() {
    ToolException why = trouble;
    if (why != null) {
      left.forEach(chunk -> failed(chunk, why));
      leave(List.of(), null);
    }
  }

  List<ChangePlan.Step> left() {
    return left;
  }

  void addTo(Tally tally) {
    tally.done += done.size();
    failed.forEach(tally::failed);
    notes.forEach(tally::note);
    tally.trouble = trouble;
  }

  void note(String note) {
    notes.add(note);
  }

  void made(Mailbox mailbox) {
    made = mailbox;
    note("There is now " + mailbox.name() + ".");
  }

  void deleted(String label) {
    deleted.add(label);
  }

  /** Throws unless something is as was asked. */
  ChangeReport finished(@Nullable String journalled) {
    undoId = journalled;
    if (done.isEmpty() && deleted.isEmpty() && made == null) {
      throw nothingDone(failed, undoId);
    }
    return this;
  }

  public Changed ofMessages(MailView view) {
    return new Changed(
        done.stream().map(one -> new Changed.Done(one.uid(), view.ref(one.now()))).toList(),
        List.copyOf(failed),
        left.stream().mapToInt(chunk -> chunk.items().size()).sum(),
        undoId,
        List.copyOf(notes));
  }

  public FolderChange ofFolders() {
    return new FolderChange(made == null ? null : made.toFolder(), deleted, notDeleted, undoId);
  }
}
