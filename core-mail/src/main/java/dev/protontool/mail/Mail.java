package dev.protontool.mail;

import dev.protontool.mail.internal.account.Account;
import dev.protontool.mail.internal.account.Services;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.changes.planning.MailboxPlanner;
import dev.protontool.mail.internal.changes.running.ChangeReport;
import dev.protontool.mail.internal.compose.Composer;
import dev.protontool.mail.internal.compose.DraftBatch;
import dev.protontool.mail.internal.compose.MailingLists;
import dev.protontool.mail.internal.compose.Unsubscriptions;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.safety.Approver;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Mode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.settings.ProcessEnvironment;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Clock;
import java.time.Duration;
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
  private static final Duration NO_HURRY = Duration.ofDays(7);

  private final Account account;
  private final Progress progress;

  Mail(Map<String, String> environment, Approver approver, Clock clock) {
    this(Settings.load(environment), approver, clock);
  }

  private Mail(Settings settings, Approver approver, Clock clock) {
    this(new Account(settings, approver, clock), Progress.NONE);
  }

  private Mail(Account account, Progress progress) {
    this.account = account;
    this.progress = progress;
  }

  /** The account that this process's environment and the settings file describe. */
  public static Mail open() {
    return open(ProcessEnvironment.read());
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

  /** For the owner in person, and never for an assistant: PROTON_HIDDEN_FOLDERS hides nothing. */
  public static Mail openShowingHidden(Map<String, String> environment, Approver approver) {
    return new Mail(
        Settings.load(environment)
            .trying(Map.of(Setting.PROTON_HIDDEN_FOLDERS, "", Setting.PROTON_CACHE_ON_DISK, "")),
        approver,
        Clock.system(ZoneId.systemDefault()));
  }

  Account account() {
    return account;
  }

  /** The owner's usual address; empty until an account is set up. */
  public Optional<String> address() {
    return account.address();
  }

  /**
   * For a program that stays open: from its first call on, the pauses between calls are used to
   * fill the cache, unless PROTON_READ_AHEAD is 0.
   */
  public void readAhead() {
    account.readAhead();
  }

  /** The same account, whose long calls say how far they have got. Closing either closes both. */
  public Mail withProgress(Progress listener) {
    return new Mail(account, listener);
  }

  public FrontEnd frontEnd() {
    return new FrontEnd(account);
  }

  /** Plans and exports, each in one call however long it takes. */
  public Bulk bulk() {
    return bulk(NO_HURRY);
  }

  /** The same in calls of about this much time. */
  public Bulk bulk(Duration time) {
    return new Bulk(account, time, progress);
  }

  /** Snoozes, scheduled mail, reminders and rules. */
  public Later later() {
    return new Later(account);
  }

  public FolderList listFolders() {
    return answer(services -> services.view().folders().list());
  }

  public FolderStatus folderStatus(String folder) {
    return answer(services -> services.view().status(services.view().folders().find(folder)));
  }

  public SearchResult search(Search search) {
    return survey(services -> services.page(search));
  }

  /** Adds up mail in groups. Only groups by list or alias need more than envelopes. */
  public Overview overview(OverviewRequest request) {
    return survey(services -> services.overviews().of(request));
  }

  /** The meetings that invitations, updates and cancellations in the mail add up to. */
  public Events listEvents(EventsRequest request) {
    return survey(services -> services.events().within(request));
  }

  public Message readMessage(MessageRef ref) {
    return readMessage(ref, 0, false);
  }

  /**
   * The page of the body that starts at {@link Message#nextOffset()} of the one before. A brief
   * body leaves out what earlier mail of its thread has said, and tracking codes.
   */
  public Message readMessage(MessageRef ref, int offset, boolean brief) {
    return answer(services -> services.messages().read(services.view().one(ref), offset, brief));
  }

  public Batch<Message> readMessages(MessageRefs refs, boolean brief) {
    return answer(
        services -> services.messages().readAll(services.view().select(withinBulk(refs)), brief));
  }

  /** Who really sent a message; with {@code raw}, every header too. */
  public HeaderReport headers(MessageRef ref, boolean raw) {
    return answer(services -> services.messages().headers(services.view().one(ref), raw));
  }

  /** With the files inside attached mail, archives and other wrappers. */
  public AttachmentList listAttachments(MessageRef ref, boolean includeInline, int offset) {
    return answer(
        services -> services.attachments().list(services.view().one(ref), includeInline, offset));
  }

  public AttachmentContent readAttachment(MessageRef ref, AttachmentChoice choice) {
    return readAttachment(ref, choice, 0, 1);
  }

  /**
   * Reads from {@code offset} into the text that starts at a PDF's {@code page}, counted from 1.
   */
  public AttachmentContent readAttachment(
      MessageRef ref, AttachmentChoice choice, int offset, int page) {
    return answer(
        services -> services.attachments().read(services.view().one(ref), choice, offset, page));
  }

  public Batch<AttachmentContent> readAttachments(MessageRefs refs, AttachmentChoice choice) {
    return answer(
        services ->
            services.attachments().readAll(services.view().select(withinBulk(refs)), choice));
  }

  /** With {@code bodies}, each row has the words that are new in its message. */
  public Conversation findThread(MessageRef ref, boolean bodies) {
    return survey(
        services -> {
          MailItem message = services.view().one(ref);
          return services.threads().around(message, bodies);
        });
  }

  public Conversation findThreadBySubject(String subject, boolean bodies) {
    return survey(services -> services.threads().about(subject, bodies));
  }

  public Contacts findContacts(String name) {
    return survey(services -> services.contacts().named(name));
  }

  /** Of several polls at once, one gets each message. */
  public PollResult poll(Poll poll) {
    return poll(poll, Duration.ZERO);
  }

  /** If there is no new mail, waits for some, for at most {@link Poll#MAX_WAIT_SECONDS}. */
  public PollResult poll(Poll poll, Duration wait) {
    Require.between("wait_seconds", wait.toSeconds(), 0, Poll.MAX_WAIT_SECONDS);
    return answer(services -> services.poller(poll).run(wait));
  }

  /** Takes back a poll whose result never reached its reader, so that the next gives that mail. */
  public void unpoll(Poll poll, PollResult result) {
    account.cursors().rewind(poll, result.messages());
  }

  /** What the owner allows. A call beyond it is refused with {@code not_permitted}. */
  public Mode mode() {
    return account.gate().mode();
  }

  public Outcome<Changed> mark(MessageRefs refs, Mark mark, Intent intent) {
    return bulk().file(Job.mark(mark), refs, intent);
  }

  /** The messages stay put. On an ordinary server a label is a folder, and this copies, once. */
  public Outcome<Changed> applyLabel(MessageRefs refs, String label, Intent intent) {
    return bulk().file(Job.of(Job.Kind.APPLY_LABEL, label), refs, intent);
  }

  /** On an ordinary server, only for a message that provably remains in another folder. */
  public Outcome<Changed> removeLabel(MessageRefs refs, String label, Intent intent) {
    return bulk().file(Job.of(Job.Kind.REMOVE_LABEL, label), refs, intent);
  }

  /** Acts on each message's real folder, even when it is named through a label or All Mail. */
  public Outcome<Changed> move(MessageRefs refs, String toFolder, Intent intent) {
    return bulk().file(Job.moveTo(toFolder), refs, intent);
  }

  /** Reverses a change of the last 30 days; with no ID, the latest. */
  public Outcome<Changed> undo(@Nullable String undoId, Intent intent) {
    return bulk().undo(undoId, intent);
  }

  /** It asks no server. */
  public UndoList undoable() {
    return new UndoList(account.journal().list(Integer.MAX_VALUE));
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
    return post(Operation.CREATE_DRAFT, intent, composer -> composer.write(letter, Route.DRAFTS));
  }

  /** Stores a new version, in which what is not given stays, and moves the old one to Trash. */
  public Outcome<Posted> updateDraft(MessageRef draft, Letter changes, Intent intent) {
    return post(Operation.UPDATE_DRAFT, intent, composer -> composer.updateDraft(draft, changes));
  }

  /** Moves it to Trash. */
  public Outcome<Changed> deleteDraft(MessageRef draft, Intent intent) {
    return bulk()
        .file(Operation.DELETE_DRAFT, intent, services -> services.composer().deleteDraft(draft));
  }

  /** Removes now the files that were saved without persist, unless they were edited since. */
  public Outcome<Purged> purgeAttachments(Intent intent) {
    return new Outcome<>(Purged.class, account.purge(intent));
  }

  /** Never tries twice: {@code outcome_unknown} says how to find out whether it went. */
  public Outcome<Posted> send(Letter letter, Route route, Intent intent) {
    return post(Operation.SEND, intent, composer -> composer.write(letter, route));
  }

  public Outcome<Posted> reply(ReplyRequest reply, Route route, Intent intent) {
    return post(Operation.REPLY, intent, composer -> composer.reply(reply, route));
  }

  public Outcome<Posted> forward(ForwardRequest forward, Route route, Intent intent) {
    return post(Operation.FORWARD, intent, composer -> composer.forward(forward, route));
  }

  /** Mails the organiser a reply that their calendar takes in. */
  public Outcome<Posted> respondToInvite(InviteResponse response, Intent intent) {
    return post(Operation.RESPOND_TO_INVITE, intent, composer -> composer.respond(response));
  }

  /** Sends it as it is stored, with every check run again, and then moves it to Trash. */
  public Outcome<Posted> sendDraft(MessageRef draft, Intent intent) {
    return post(Operation.SEND_DRAFT, intent, composer -> composer.sendDraft(draft));
  }

  /** Up to {@link SentDrafts#MOST}, under one approval. One that fails does not stop the others. */
  public Outcome<SentDrafts> sendDrafts(MessageRefs drafts, Intent intent) {
    return new Outcome<>(
        SentDrafts.class,
        account.change(
            Operation.SEND_DRAFT,
            intent,
            services -> new DraftBatch(drafts, services.composer(), account.gate(), mail -> mail)));
  }

  /** Only reports; nothing is sent or fetched. */
  public UnsubscribeOptions unsubscribeOptions(MessageRef ref) {
    return account
        .gate()
        .guard(
            Operation.UNSUBSCRIBE,
            Intent.UNCONFIRMED,
            passage -> answer(services -> services.composer().unsubscribeOptions(ref)));
  }

  /** Mails the {@code mailto:} form of a message's List-Unsubscribe. */
  public Outcome<Posted> unsubscribe(MessageRef ref, Route route, Intent intent) {
    return post(Operation.UNSUBSCRIBE, intent, composer -> composer.unsubscribe(ref, route));
  }

  /** Only reports, each list once. */
  public Unsubscribed mailingLists(MessageRefs refs) {
    return lists(lists -> lists.of(withinBulk(refs)));
  }

  /** The same for all mail that matches, whatever the search's limit. */
  public Unsubscribed mailingLists(Search search) {
    return lists(lists -> lists.of(search));
  }

  /** Mails a request to each list that takes one, under one approval. */
  public Outcome<Unsubscribed> unsubscribeAll(MessageRefs refs, Route route, Intent intent) {
    return leave(
        lists -> {
          Require.uidValidity(refs.uidvalidity());
          return lists.of(withinBulk(refs));
        },
        route,
        intent);
  }

  public Outcome<Unsubscribed> unsubscribeAll(Search search, Route route, Intent intent) {
    return leave(lists -> lists.of(search), route, intent);
  }

  @Override
  public void close() {
    account.close();
  }

  /** For a question about many messages, which mail that moves meanwhile would slip through. */
  private <T extends Record> T survey(Function<Services, T> work) {
    return answer(services -> services.view().steadily(() -> work.apply(services)));
  }

  private <T extends Record> T answer(Function<Services, T> work) {
    return account.answer(progress, work);
  }

  private Unsubscribed lists(Function<MailingLists, Unsubscribed> find) {
    return account
        .gate()
        .guard(
            Operation.UNSUBSCRIBE,
            Intent.UNCONFIRMED,
            passage -> answer(find.compose(Services::mailingLists)));
  }

  private Outcome<Unsubscribed> leave(
      Function<MailingLists, Unsubscribed> find, Route route, Intent intent) {
    return new Outcome<>(
        Unsubscribed.class,
        account.change(
            Operation.UNSUBSCRIBE,
            intent,
            services ->
                new Unsubscriptions(
                    find.apply(services.mailingLists()),
                    services.composer(),
                    route,
                    account.gate())));
  }

  private MessageRefs withinBulk(MessageRefs refs) {
    withinBulk(refs.uids());
    return refs;
  }

  private <T> List<T> withinBulk(List<T> items) {
    Require.atMost(items.size(), account.maxBulk());
    return items;
  }

  private Outcome<FolderChange> edit(
      Operation operation, Intent intent, Function<MailboxPlanner, ChangePlan> planner) {
    return new Outcome<>(
        FolderChange.class,
        account.change(
            operation,
            intent,
            services ->
                services.planned(
                    planner.apply(services.mailboxPlanner()), ChangeReport::ofFolders)));
  }

  private Outcome<Posted> post(
      Operation operation, Intent intent, Function<Composer, Planned<?>> planner) {
    return new Outcome<>(
        Posted.class, account.change(operation, intent, planner.compose(Services::composer)));
  }
}
