package dev.protontool.mail.internal.changes.running;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Failure;
import dev.protontool.mail.FolderChange;
import dev.protontool.mail.PlanResult;
import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.Failures;
import dev.protontool.mail.internal.changes.Step;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.saved.SavedFiles;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What has become of a plan so far, over all of its calls. Each result is a rendering of this. */
public final class ChangeReport {
  /**
   * A message that is now as was asked.
   *
   * @param uid under which the plan named it
   */
  public record Done(long uid, Copy now) {}

  private static final int MOST_TOLD = 5;
  private static final int BYTES_OF_PATHS = 5500;

  private final List<Done> done = new ArrayList<>();
  private final List<Failure> failed;
  private final Set<String> notes = new LinkedHashSet<>();
  private final List<Mailbox> made = new ArrayList<>();
  private final List<String> deleted = new ArrayList<>();
  private final List<String> notDeleted = new ArrayList<>();
  private final List<String> saved = new ArrayList<>();
  private @Nullable Instant expires;
  private List<Step> left;
  private @Nullable ToolException trouble;
  private @Nullable String undoId;

  ChangeReport(ChangePlan plan) {
    failed = new ArrayList<>(plan.leftOut());
    left = plan.steps();
  }

  void succeeded(long uid, Copy now) {
    done.add(new Done(uid, now));
  }

  void failed(long uid, ToolException why) {
    failed.add(Failures.of(uid, why));
  }

  void failed(Step step, ToolException why) {
    step.messages().forEach(message -> failed(message.uid(), why));
    if (!step.mailboxes().isEmpty()) {
      failed(0, why);
      notDeleted.add(step.mailboxes().get(0));
    } else if (step.messages().isEmpty()) {
      failedUnseen();
    }
  }

  /** For hidden mail, which nothing may name or count. */
  void failedUnseen() {
    note("Not all could be put back. Repeat the undo.");
  }

  void note(String note) {
    notes.add(note);
  }

  void made(Mailbox mailbox) {
    made.add(mailbox);
  }

  void deleted(String label) {
    deleted.add(label);
  }

  void saved(SavedFiles.Stored files) {
    saved.addAll(files.paths());
    expires = expires != null ? expires : files.expires();
  }

  /** Ends a call, which {@code why} may have stopped early. */
  void pause(List<Step> rest, @Nullable ToolException why, @Nullable String journalled) {
    left = List.copyOf(rest);
    trouble = why;
    undoId = journalled;
  }

  /** Throws if all has failed. */
  void requireSomething() {
    if (done.isEmpty() && deleted.isEmpty() && made.isEmpty() && !failed.isEmpty()) {
      throw Failures.nothingDone(failed, undoId);
    }
  }

  List<Step> left() {
    return left;
  }

  public List<Done> done() {
    return Collections.unmodifiableList(done);
  }

  public List<Failure> failed() {
    return Collections.unmodifiableList(failed);
  }

  /** Null when nothing changed that can be undone. */
  public @Nullable String undoId() {
    return undoId;
  }

  int messagesLeft() {
    return left.stream().mapToInt(step -> step.messages().size()).sum();
  }

  public Changed ofMessages(MailView view) {
    return new Changed(
        done.stream().map(one -> new Changed.Done(one.uid(), view.ref(one.now()))).toList(),
        List.copyOf(failed),
        messagesLeft(),
        undoId,
        notes(Integer.MAX_VALUE));
  }

  public FolderChange ofFolders() {
    return new FolderChange(
        made.isEmpty() ? null : made.get(0).toFolder(), deleted, notDeleted, undoId);
  }

  public PlanResult ofPlan(String planId, MailView view) {
    List<String> paths = Fitting.within(BYTES_OF_PATHS, List.copyOf(saved), path -> path);
    return new PlanResult(
        planId,
        done.size(),
        failed.size(),
        messagesLeft(),
        undoId,
        failed.stream().limit(MOST_TOLD).toList(),
        paths,
        saved.size() - paths.size(),
        expires == null ? null : view.localTime(expires.getEpochSecond()),
        notes(MOST_TOLD));
  }

  private List<String> notes(int most) {
    List<String> all = new ArrayList<>();
    if (!made.isEmpty()) {
      all.add(
          made.stream().map(Mailbox::name).collect(Collectors.joining(", ", "There is now ", ".")));
    }
    notes.stream().limit(most).forEach(all::add);
    if (trouble != null) {
      all.add("It stopped early. " + trouble.getMessage());
    }
    return all;
  }
}
