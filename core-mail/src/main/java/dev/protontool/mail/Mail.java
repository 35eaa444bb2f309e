package dev.protontool.mail;

import dev.protontool.mail.internal.account.Account;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.polling.Poller;
import dev.protontool.mail.internal.reading.AttachmentReader;
import dev.protontool.mail.internal.reading.FileChoice;
import dev.protontool.mail.internal.reading.MessageReader;
import dev.protontool.mail.internal.reading.Named;
import dev.protontool.mail.internal.search.Searcher;
import dev.protontool.mail.internal.threads.ThreadFinder;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.settings.Settings;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Map;
import java.util.function.Function;

/**
 * One mail account. Keep it open: it holds connections and an in-memory cache, so later calls are
 * much faster than the first. Threads may share it, and interrupting one cancels its call. Reading
 * changes nothing on the server. Every failure is a {@link ToolException}.
 */
public final class Mail implements AutoCloseable {
  private final Account account;

  Mail(Map<String, String> environment, Clock clock) {
    account = new Account(Settings.load(environment), clock);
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
    return new Mail(environment, Clock.system(ZoneId.systemDefault()));
  }

  public FolderList listFolders() {
    return answer(visit -> visit.call().folders().list());
  }

  public FolderStatus folderStatus(String folder) {
    return answer(visit -> visit.index().status(visit.call().folders().find(folder)));
  }

  public SearchResult search(Search search) {
    return search(search, Progress.NONE);
  }

  public SearchResult search(Search search, Progress progress) {
    return account.answer(progress, visit -> Searcher.run(visit, search));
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
    int most = account.settings().maxBulk();
    if (refs.uids().size() > most) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "%s UIDs are more than the %s that one call takes (PROTON_MAX_BULK). Split them over several calls."
              .formatted(refs.uids().size(), most));
    }
    return new Named(visit, account.numbering(), refs);
  }

  private AttachmentReader attachments(Visit visit) {
    return new AttachmentReader(visit, account.settings());
  }

  private ThreadFinder threads(Visit visit) {
    return new ThreadFinder(visit, account.settings().login().user());
  }
}
