package dev.protontool.mail;

import dev.protontool.mail.internal.account.Account;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.organising.FolderEdits;
import dev.protontool.mail.internal.organising.Organiser;
import dev.protontool.mail.internal.organising.Reversal;
import dev.protontool.mail.internal.organising.Work;
import dev.protontool.mail.internal.overview.Surveyor;
import dev.protontool.mail.internal.polling.Poller;
import dev.protontool.mail.internal.reading.AttachmentReader;
import dev.protontool.mail.internal.reading.FileChoice;
import dev.protontool.mail.internal.reading.MessageReader;
import dev.protontool.mail.internal.reading.Named;
import dev.protontool.mail.internal.saving.Saving;
import dev.protontool.mail.internal.search.Searcher;
import dev.protontool.mail.internal.sending.Desk;
import dev.protontool.mail.internal.threads.ThreadFinder;
import dev.protontool.mail.internal.undo.UndoLog;
import dev.protontool.safety.Approver;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Mode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.gate.Operation;
import dev.protontool.safety.internal.settings.Settings;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One mail account. Keep it open: it holds connections and an in-memory cache, so later calls are
 * much faster than the first. Threads may share it, and interrupting one cancels its call. Reading
 * changes nothing on the server. Every failure is a {@link ToolException}.
 */
public final class Mail implements AutoCloseable {
  private final Account account;

  Mail(Map<String, String> environment, Approver approver, Clock clock) {
    account = new Account(Settings.load(environment), approver, clock);
  }

  /** The account that this process's environment and the settings file describe. */
  public static Mail open() {
    return open(System.getenv());
  }

  /**
   * The same, with these variables in place of the environment. It checks the settings and connects
   * to nothing; with no account set up it succeeds, and each call says what is missing.
   */
  public static Mail open(Map<String, String> environment) {
    return open(environment, Approver.NONE);
  }

  /** The same, with a way to ask a person where PROTON_APPROVAL calls for that. */
  public static Mail open(Map<String, String> environment, Approver approver) {
    return new Mail(environment, approver, Clock.system(ZoneId.systemDefault()));
  }

  public FolderList listFolders() {
    return answer(visit -> visit.call().folders().list());
  }

  public FolderStatus folderStatus(String folder) {
    return answer(visit -> visit.index().status(visit.call().folders().find(folder)));
  }

  /**
   * The UIDVALIDITY that a result last gave for this folder, in any process: the numbering that a
   * UID typed by a person comes from. It is never the server's current value.
   */
  public Optional<Long> lastReportedUidValidity(String folder) {
    Require.folderName("folder", folder);
    FolderList meant =
        answer(visit -> new FolderList(List.of(visit.call().folders().find(folder).toFolder())));
    return account.numbering().last(meant.folders().get(0).name());
  }

  public SearchResult search(Search search) {
    return search(search, Progress.NONE);
  }

  public SearchResult search(Search search, Progress progress) {
    return account.answer(progress, visit -> Searcher.run(visit, search));
  }

  public Overview overview(OverviewRequest request) {
    return overview(request, Progress.NONE);
  }

  /** Who sends the most mail. It reads envelopes only. */
  public Overview overview(OverviewRequest request, Progress progress) {
    return account.answer(progress, visit -> new Surveyor(visit).of(request));
  }

  public Message readMessage(MessageRef ref) {
    return readMessage(ref, 0);
  }

  /** The page of the body that starts at {@link Message#nextOffset()} of the one before. */
  public Message readMessage(MessageRef ref, int offset) {
    return answer(visit -> new MessageReader(visit).read(named(visit, ref), offset));
  }

  public Batch<Message> readMessages(MessageRefs refs) {
    return readMessages(refs, Progress.NONE);
  }

  public Batch<Message> readMessages(MessageRefs refs, Progress progress) {
    return account.answer(
        progress, visit -> new MessageReader(visit).readAll(named(visit, refs), refs.uids()));
  }

  /** Who really sent a message; with {@code raw}, every header too. */
  public HeaderReport headers(MessageRef ref, boolean raw) {
    String authservId = account.settings().authservId();
    return answer(visit -> new MessageReader(visit).headers(named(visit, ref), raw, authservId));
  }

  public AttachmentList listAttachments(MessageRef ref, boolean includeInline) {
    return answer(visit -> new FileChoice(named(visit, ref), visit.call()).list(includeInline));
  }

  public AttachmentContent readAttachment(MessageRef ref, AttachmentChoice choice) {
    return readAttachment(ref, choice, 0, 1);
  }

  /**
   * Reads from {@code offset} into the text that starts at a PDF's {@code page}, counted from 1.
   */
  public AttachmentContent readAttachment(
      MessageRef ref, AttachmentChoice choice, int offset, int page) {
    return answer(visit -> attachments(visit).read(named(visit, ref), choice, offset, page));
  }

  /** Every file of these messages that {@code choice} fits. */
  public Batch<AttachmentContent> readAttachments(MessageRefs refs, AttachmentChoice choice) {
    return readAttachments(refs, choice, Progress.NONE);
  }

  public Batch<AttachmentContent> readAttachments(
      MessageRefs refs, AttachmentChoice choice, Progress progress) {
    return account.answer(
        progress, visit -> attachments(visit).readAll(named(visit, refs), refs.uids(), choice));
  }

  public Conversation findThread(MessageRef ref) {
    return findThread(ref, Progress.NONE);
  }

  public Conversation findThread(MessageRef ref, Progress progress) {
    return account.answer(
        progress,
        visit -> {
          Described message = named(visit, ref);
          return threads(visit).around(message);
        });
  }

  /** Every message whose subject holds this one, with the rest of their threads. */
  public Conversation findThreadBySubject(String subject) {
    return findThreadBySubject(subject, Progress.NONE);
  }

  public Conversation findThreadBySubject(String subject, Progress progress) {
    return account.answer(progress, visit -> threads(visit).about(subject));
  }

  public PollResult poll(Poll poll) {
    return answer(
        visit -> new Poller(visit, account.state(), account.settings().account(), poll).run());
  }

  /** What the owner allows. A call beyond it is refused with {@code not_permitted}. */
  public Mode mode() {
    return account.guards().gate().mode();
  }

  /** Refuses, and audits, a call of the changing tool of this name if the mode has removed it. */
  public void requireAllowed(String tool) {
    account.guards().gate().guard(Operation.named(tool), Intent.UNCONFIRMED, passage -> tool);
  }

  public Outcome<Changed> mark(MessageRefs refs, Mark mark, Intent intent) {
    return file(Operation.MARK, intent, visit -> organiser(visit, refs).mark(mark));
  }

  /** The messages stay put. On an ordinary server a label is a folder, and this copies, once. */
  public Outcome<Changed> applyLabel(MessageRefs refs, String label, Intent intent) {
    return file(Operation.APPLY_LABEL, intent, visit -> organiser(visit, refs).applyLabel(label));
  }

  /** On an ordinary server, only for a message that provably remains in another folder. */
  public Outcome<Changed> removeLabel(MessageRefs refs, String label, Intent intent) {
    return file(Operation.REMOVE_LABEL, intent, visit -> organiser(visit, refs).removeLabel(label));
  }

  /** Acts on each message's real folder, even when it is named through a label or All Mail. */
  public Outcome<Changed> move(MessageRefs refs, String toFolder, Intent intent) {
    return file(Operation.MOVE_TO_FOLDER, intent, visit -> organiser(visit, refs).move(toFolder));
  }

  /** Reverses a change of the last seven days; with no ID, the latest. */
  public Outcome<Changed> undo(@Nullable String undoId, Intent intent) {
    UndoLog log = account.undoLog();
    return file(Operation.UNDO, intent, visit -> Reversal.of(visit, log, log.find(undoId)));
  }

  /** With no kind it is a folder, unless its name starts with {@code Labels/}. */
  public Outcome<FolderChange> createFolderOrLabel(
      String name, Folder.@Nullable Kind kind, Intent intent) {
    return edit(Operation.CREATE_FOLDER_OR_LABEL, intent, edits -> edits.create(name, kind));
  }

  /** A new name with no slash stays under the same parent; a leading slash means the top. */
  public Outcome<FolderChange> renameFolderOrLabel(String name, String newName, Intent intent) {
    return edit(Operation.RENAME_FOLDER_OR_LABEL, intent, edits -> edits.rename(name, newName));
  }

  /** Messages only lose the tag. Refused where labels are real folders. */
  public Outcome<FolderChange> deleteLabels(List<String> labels, Intent intent) {
    return edit(Operation.DELETE_LABEL, intent, edits -> edits.deleteLabels(withinBulk(labels)));
  }

  public Outcome<Posted> createDraft(Letter letter, Intent intent) {
    return post(Operation.CREATE_DRAFT, intent, desk -> desk.write(letter, Route.DRAFTS));
  }

  /** Stores a new version, in which what is not given stays, and moves the old one to Trash. */
  public Outcome<Posted> updateDraft(MessageRef draft, Letter changes, Intent intent) {
    Function<Visit, Planned<?>> planner =
        visit -> new Desk(account, visit).updateDraft(draft, changes);
    return new Outcome<>(
        Posted.class, account.change(Operation.UPDATE_DRAFT, intent, true, planner));
  }

  /** Moves it to Trash. */
  public Outcome<Changed> deleteDraft(MessageRef draft, Intent intent) {
    return file(
        Operation.DELETE_DRAFT, intent, visit -> new Desk(account, visit).deleteDraft(draft));
  }

  /** The files are removed after PROTON_ATTACH_TTL_SECONDS, unless they are to persist. */
  public Outcome<Saved> saveAttachment(SaveRequest request, Intent intent) {
    Function<Visit, Planned<?>> planner = visit -> Saving.save(account, visit, request);
    return new Outcome<>(
        Saved.class, account.change(Operation.SAVE_ATTACHMENT, intent, false, planner));
  }

  /** Removes now the files that were saved without persist, unless they were edited since. */
  public Outcome<Purged> purgeAttachments(Intent intent) {
    return new Outcome<>(
        Purged.class,
        account.changeOffline(
            Operation.PURGE_ATTACHMENTS, intent, () -> Saving.purge(account.savedFiles())));
  }

  /** Never tries twice: after {@code outcome_unknown}, look in Sent. */
  public Outcome<Posted> send(Letter letter, Route route, Intent intent) {
    return post(Operation.SEND, intent, desk -> desk.write(letter, route));
  }

  public Outcome<Posted> reply(ReplyRequest reply, Route route, Intent intent) {
    return post(Operation.REPLY, intent, desk -> desk.reply(reply, route));
  }

  public Outcome<Posted> forward(ForwardRequest forward, Route route, Intent intent) {
    return post(Operation.FORWARD, intent, desk -> desk.forward(forward, route));
  }

  /** Sends it as it is stored, with every check run again, and then moves it to Trash. */
  public Outcome<Posted> sendDraft(MessageRef draft, Intent intent) {
    return post(Operation.SEND_DRAFT, intent, desk -> desk.sendDraft(draft));
  }

  /** Only reports; nothing is sent or fetched. */
  public UnsubscribeOptions unsubscribeOptions(MessageRef ref) {
    return account
        .guards()
        .gate()
        .guard(
            Operation.UNSUBSCRIBE,
            Intent.UNCONFIRMED,
            passage -> answer(visit -> new Desk(account, visit).unsubscribeOptions(ref)));
  }

  /** Mails the {@code mailto:} form of a message's List-Unsubscribe. */
  public Outcome<Posted> unsubscribe(MessageRef ref, Route route, Intent intent) {
    return post(Operation.UNSUBSCRIBE, intent, desk -> desk.unsubscribe(ref, route));
  }

  @Override
  public void close() {
    account.close();
  }

  private <T extends Record> T answer(Function<Visit, T> work) {
    return account.answer(Progress.NONE, work);
  }

  private Described named(Visit visit, MessageRef ref) {
    return Named.one(visit, account.numbering(), ref);
  }

  private Named named(Visit visit, MessageRefs refs) {
    withinBulk(refs.uids());
    return new Named(visit, account.numbering(), refs);
  }

  private <T> List<T> withinBulk(List<T> items) {
    Require.atMost(items.size(), account.settings().maxBulk());
    return items;
  }

  private Organiser organiser(Visit visit, MessageRefs refs) {
    Require.uidValidity(refs.uidvalidity());
    return new Organiser(Work.on(visit, named(visit, refs), refs.uids()), account.undoLog()::add);
  }

  private Outcome<Changed> file(
      Operation operation, Intent intent, Function<Visit, Planned<?>> planner) {
    return new Outcome<>(Changed.class, account.change(operation, intent, true, planner));
  }

  private Outcome<FolderChange> edit(
      Operation operation, Intent intent, Function<FolderEdits, Planned<?>> planner) {
    return new Outcome<>(
        FolderChange.class,
        account.change(operation, intent, true, planner.compose(FolderEdits::new)));
  }

  private Outcome<Posted> post(
      Operation operation, Intent intent, Function<Desk, Planned<?>> planner) {
    return new Outcome<>(
        Posted.class,
        account.change(operation, intent, false, visit -> planner.apply(new Desk(account, visit))));
  }

  private AttachmentReader attachments(Visit visit) {
    return new AttachmentReader(visit, account.settings());
  }

  private ThreadFinder threads(Visit visit) {
    return new ThreadFinder(visit, account.settings().login().user());
  }
}
