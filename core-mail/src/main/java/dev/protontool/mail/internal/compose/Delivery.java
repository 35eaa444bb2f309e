package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Folder;
import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Posted;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.running.Executor;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.query.RecentAnswers;
import dev.protontool.mail.internal.smtp.Smtp;
import dev.protontool.mail.internal.store.Attempt;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.MailWriter;
import dev.protontool.mail.internal.store.NewMail;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.AccountLock;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.outgoing.Outgoing;
import dev.protontool.safety.shared.outgoing.RecentSends;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a permitted message to its recipients and to Sent, or to Drafts. */
public record Delivery(
    MailView view,
    MailStore store,
    Contents contents,
    Smtp smtp,
    RecentSends recent,
    RecentAnswers answers,
    DraftMemory drafts,
    CopyCheck copies,
    Executor executor,
    AccountLock lock) {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(300);

  /** The new version is stored, or sent, before the old one goes, so no failure loses both. */
  Posted run(OutgoingMessage message, Outgoing checked, Permit permit) {
    MailWriter writer = store.writer(permit, message.digest());
    List<String> notes = new ArrayList<>(message.origin().notes());
    ChangePlan replaces = message.replaces();
    Supplier<Posted> work =
        () -> {
          Stream.ofNullable(replaces).flatMap(ChangePlan::messages).forEach(view::one);
          boolean sends = message.effect() == Effect.SEND;
          MessageRef draft = sends ? null : save(message, writer);
          if (sends) {
            send(message, checked, permit, writer, notes);
          }
          String undoId = replaces == null ? null : discard(replaces, permit, notes);
          return new Posted(
              draft,
              sends,
              sends ? message.messageId() : null,
              sends ? message.mail().recipients() : List.of(),
              List.copyOf(notes),
              undoId,
              null);
        };
    // Under the lock, so that two calls cannot both send or replace one draft.
    return replaces == null ? work.get() : store.exclusively(lock, work);
  }

  /**
   * Leaves a permitted message in Drafts, to be sent later. One that comes from there stays put.
   */
  Posted keep(OutgoingMessage message, Permit permit) {
    MailWriter writer = store.writer(permit, message.digest());
    OutgoingMail origin = message.origin();
    MessageRef draft =
        origin.revision().isPresent() ? origin.source().orElseThrow() : save(message, writer);
    return new Posted(draft, false, null, message.mail().recipients(), origin.notes(), null, null);
  }

  private @Nullable String discard(ChangePlan oldDraft, Permit permit, List<String> notes) {
    try {
      return executor.run(oldDraft, permit).undoId();
    } catch (Refused | Dropped | ToolException e) {
      notes.add(
          "The old draft could not be moved to Trash and may still be in Drafts. Use delete_draft on it.");
      return null;
    }
  }

  Duration repeatWindow() {
    return store.dialect().repeatWindow();
  }

  /** For what another program has sent. Our own record knows of ours before Sent shows it. */
  void requireNotJustSent(OutgoingMessage message) {
    Duration window = repeatWindow();
    if (!window.isZero()
        && copies.wasSentSince(message, message.date().toInstant().minus(window))) {
      throw new ToolException(
          ErrorCode.DUPLICATE_SEND,
          "Sent shows that the same mail went out in the last %s minutes. To send it again, change its text or wait."
              .formatted(window.toMinutes()));
    }
  }

  private MessageRef save(OutgoingMessage message, MailWriter writer) {
    drafts.remember(message);
    Copy stored =
        append(
            writer,
            watch(store.folders().required(Role.DRAFTS)),
            List.of("\\Draft", "\\Seen"),
            message);
    List<String> changed = Attempt.lookAfterChange(() -> copies.changesTo(message, stored));
    if (!changed.isEmpty()) {
      throw new ToolException(
          ErrorCode.FAILED,
          "The server stored the draft as UID %s of %s, but changed %s. Read it before it is sent.%s"
              .formatted(
                  stored.uid(),
                  stored.mailbox().name(),
                  String.join(" and ", changed),
                  message.replaces() == null ? "" : " The earlier version is still there too."));
    }
    return view.ref(stored);
  }

  private void send(
      OutgoingMessage message,
      Outgoing checked,
      Permit permit,
      MailWriter writer,
      List<String> notes) {
    NewMail sent = store.dialect().filesSentMail() ? null : watch(sentFolder(writer));
    AtomicBoolean claimed = new AtomicBoolean();
    try {
      // Claimed at the last moment, so that a kill before it leaves nothing to block a retry.
      smtp.send(
          permit,
          checked.sender(),
          message.mail().recipients(),
          message.bytes(false),
          () -> {
            // The login may have waited for longer than the caller did.
            if (permit.isCancelled()) {
              throw new ToolException(
                  ErrorCode.FAILED, "The call was cancelled, and nothing was sent.");
            }
            recent.claim(checked);
            claimed.set(true);
          });
    } catch (ToolException e) {
      if (e.code() == ErrorCode.OUTCOME_UNKNOWN) {
        throw new ToolException(
            e.code(),
            e.getMessage()
                + (sent == null
                    ? " Do not send it again until you have looked in Sent, a minute from now."
                    : " This host may file no copy, so an empty Sent proves nothing: ask a recipient before you send it again."),
            e.getCause());
      }
      if (claimed.get()) {
        recent.release(checked);
      }
      throw e;
    }
    Attempt.of(
        () ->
            answers.remember(message.mail().threading().inReplyTo(), message.mail().recipients()));
    if (sent != null) {
      Attempt.of(() -> recent.release(checked));
      if (!Attempt.of(() -> fileOnce(writer, sent, message)).wasAccepted()) {
        notes.add("The mail was sent, but its copy was not seen in Sent. Do not send it again.");
      }
      message.origin().parent().ifPresent(parent -> Attempt.of(() -> flag(parent, writer)));
    }
  }

  /** Proton does this itself. Nothing is lost if it fails, as when the parent has been moved. */
  private void flag(OutgoingMail.Parent parent, MailWriter writer) {
    Attempt unused =
        writer.change(
            List.of(view.one(parent.message()).copy()),
            (open, uids) ->
                open.store(uids, parent.forwarded() ? "$Forwarded" : "\\Answered", true));
  }

  /** Some providers file the copy themselves, a moment later; nothing in IMAP says which. */
  private void fileOnce(MailWriter writer, NewMail sent, OutgoingMessage message) {
    for (int look = 0; look < (smtp.isLocal() ? 2 : 10); look++) {
      LockSupport.parkNanos(look == 0 ? 0 : BETWEEN_LOOKS.toNanos());
      if (sent.find(envelope -> message.messageId().equals(envelope.messageId())).isPresent()) {
        return;
      }
    }
    append(writer, sent, List.of("\\Seen"), message);
  }

  private static Copy append(
      MailWriter writer, NewMail watch, List<String> flags, OutgoingMessage message) {
    return writer.append(
        watch,
        flags,
        message.date().toInstant(),
        message.bytes(true),
        envelope -> message.messageId().equals(envelope.messageId()));
  }

  private Mailbox sentFolder(MailWriter writer) {
    return store
        .folders()
        .withRole(Role.SENT)
        .orElseGet(
            () -> {
              String name = store.dialect().fullName(Folder.Kind.FOLDER, "Sent", store.folders());
              Attempt unused = writer.edit(editor -> editor.create(name));
              return store.refreshFolders().find(name);
            });
  }

  private NewMail watch(Mailbox mailbox) {
    return NewMail.watch(store, contents, mailbox);
  }
}
