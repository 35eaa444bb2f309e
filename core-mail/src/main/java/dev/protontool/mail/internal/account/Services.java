package dev.protontool.mail.internal.account;

import dev.protontool.mail.Job;
import dev.protontool.mail.Poll;
import dev.protontool.mail.Search;
import dev.protontool.mail.SearchResult;
import dev.protontool.mail.internal.changes.ChangeCheck;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.Finder;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.changes.planning.Chosen;
import dev.protontool.mail.internal.changes.planning.Discards;
import dev.protontool.mail.internal.changes.planning.MailboxPlanner;
import dev.protontool.mail.internal.changes.planning.PlanPreviews;
import dev.protontool.mail.internal.changes.planning.Planner;
import dev.protontool.mail.internal.changes.planning.UndoPlanner;
import dev.protontool.mail.internal.changes.running.ChangeReport;
import dev.protontool.mail.internal.changes.running.Executor;
import dev.protontool.mail.internal.changes.running.FileSaver;
import dev.protontool.mail.internal.changes.running.PlanAction;
import dev.protontool.mail.internal.changes.running.Run;
import dev.protontool.mail.internal.compose.AccountFiles;
import dev.protontool.mail.internal.compose.Composer;
import dev.protontool.mail.internal.compose.CopyCheck;
import dev.protontool.mail.internal.compose.Delivery;
import dev.protontool.mail.internal.compose.KnownPeople;
import dev.protontool.mail.internal.compose.LetterWriter;
import dev.protontool.mail.internal.compose.MailingLists;
import dev.protontool.mail.internal.compose.Original;
import dev.protontool.mail.internal.compose.OwnersDrafts;
import dev.protontool.mail.internal.compose.ReceivedFiles;
import dev.protontool.mail.internal.compose.ThreadingCheck;
import dev.protontool.mail.internal.documents.Documents;
import dev.protontool.mail.internal.export.Exporter;
import dev.protontool.mail.internal.later.Arrivals;
import dev.protontool.mail.internal.later.Duties;
import dev.protontool.mail.internal.later.Filing;
import dev.protontool.mail.internal.later.OrderedMail;
import dev.protontool.mail.internal.later.Receipts;
import dev.protontool.mail.internal.later.Reminders;
import dev.protontool.mail.internal.later.Replies;
import dev.protontool.mail.internal.later.Rules;
import dev.protontool.mail.internal.later.ScheduledMail;
import dev.protontool.mail.internal.later.Snoozes;
import dev.protontool.mail.internal.later.Tracker;
import dev.protontool.mail.internal.later.orders.Orders;
import dev.protontool.mail.internal.query.CalendarMail;
import dev.protontool.mail.internal.query.DocumentSearch;
import dev.protontool.mail.internal.query.HitRows;
import dev.protontool.mail.internal.query.OpenThreads;
import dev.protontool.mail.internal.query.Searcher;
import dev.protontool.mail.internal.query.Selected;
import dev.protontool.mail.internal.reading.AttachmentReader;
import dev.protontool.mail.internal.reading.ContactFinder;
import dev.protontool.mail.internal.reading.Grouping;
import dev.protontool.mail.internal.reading.MessageReader;
import dev.protontool.mail.internal.reading.OverviewReader;
import dev.protontool.mail.internal.reading.Poller;
import dev.protontool.mail.internal.reading.ThreadBodies;
import dev.protontool.mail.internal.reading.ThreadFinder;
import dev.protontool.mail.internal.reading.cautions.Cautions;
import dev.protontool.mail.internal.reading.events.EventLister;
import dev.protontool.mail.internal.reading.events.EventMail;
import dev.protontool.mail.internal.smtp.Smtp;
import dev.protontool.mail.internal.store.Bodies;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.Fetcher;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.Prefetch;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.mail.internal.view.HiddenMail;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Owner;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.shared.outgoing.MailGuards;
import java.time.Clock;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** Builds what serves one call. They share what that call has fetched, and failed to fetch. */
public final class Services {
  private final Account account;
  private final MailSettings settings;
  private final CallBudget call;
  private final Contents contents;
  private final Bodies bodies;
  private final MailStore store;
  private final MailView view;
  private final Rows rows;
  private final Cautions cautions;
  private final Rows rowsWithCautions;
  private final Finder finder;

  Services(Account account, CallBudget call) {
    this.account = account;
    settings = account.settings;
    this.call = call;
    Fetcher fetcher = new Fetcher(account.imap);
    contents = new Contents(fetcher, account.cache, call);
    bodies = new Bodies(fetcher, contents, account.cache, call);
    store =
        new MailStore(
            account.imap,
            account.disk,
            account.cache,
            contents,
            call,
            mailbox -> !settings.hidden().covers(mailbox));
    HiddenMail hidden =
        new HiddenMail(store, contents, settings.hidden(), account.guards.senders());
    view =
        new MailView(
            store, contents, hidden, account.numbering, account.intake, account.clock.getZone());
    rows = new Rows(view, contents);
    cautions = new Cautions(view, contents, account.guards.senders().all(), account.addressBook);
    rowsWithCautions = new Rows(view, contents, cautions::onSenders);
    finder = new Finder(store, contents);
  }

  public MailView view() {
    return view;
  }

  public SearchResult page(Search search) {
    store.whenListingIsLong(
        () ->
            account.addressBook.prepareBy(
                () -> account.unattended(other -> other.cautions.readSent())));
    return searcher(search).page();
  }

  public Searcher searcher(Search search) {
    Owner owner = owner();
    return new Searcher(
        view,
        contents,
        bodies,
        new HitRows(view, rowsWithCautions, contents, bodies),
        owner,
        new DocumentSearch(files(), bodies, call),
        new OpenThreads(view, contents, calendars(), account.answers, call, owner),
        calendars(),
        call,
        search);
  }

  public ContactFinder contacts() {
    return new ContactFinder(view, contents, call, owner());
  }

  public OverviewReader overviews() {
    return new OverviewReader(
        view, rows, new Grouping(view, contents, call, owner()), this::searcher);
  }

  public EventLister events() {
    return new EventLister(view, eventMail(), owner(), call);
  }

  public MessageReader messages() {
    return new MessageReader(
        view,
        rows,
        contents,
        bodies,
        files(),
        cautions,
        call,
        this::threads,
        settings.authservId());
  }

  public AttachmentReader attachments() {
    return new AttachmentReader(view, call, files());
  }

  public ThreadFinder threads() {
    return new ThreadFinder(
        view,
        rowsWithCautions,
        contents,
        call,
        new ThreadBodies(view, bodies, call),
        settings.login().user());
  }

  public Poller poller(Poll poll) {
    return new Poller(view, rowsWithCautions, contents, call, account.cursors, poll);
  }

  public Planner planner() {
    return new Planner(
        view,
        store.dialect(),
        new ChangeCheck(store, contents, finder),
        mailboxPlanner(),
        account.journal,
        account.savedFiles,
        files());
  }

  public MailboxPlanner mailboxPlanner() {
    return new MailboxPlanner(view, store, account.journal);
  }

  public UndoPlanner undoPlanner() {
    return new UndoPlanner(view.folders(), finder, view, account.journal);
  }

  public Planner.Part found(Job job, Search search) {
    return new Planner.Part(
        job, () -> Chosen.found(search, everything(search, Planner.MOST_MESSAGES)));
  }

  public PlanPreviews previews() {
    return new PlanPreviews(
        view, rows, contents, new KnownPeople(view, contents), account.savedFiles, account.journal);
  }

  public Exporter exporter() {
    return new Exporter(view, rows, contents, call);
  }

  public MailingLists mailingLists() {
    return new MailingLists(
        view,
        contents,
        this::original,
        search -> everything(search, MailingLists.MOST_MESSAGES).messages());
  }

  public Composer composer() {
    MailGuards guards = account.guards;
    Delivery delivery =
        new Delivery(
            view,
            store,
            contents,
            new Smtp(settings.smtp(), settings.smtpLogin()),
            guards.recentSends(),
            account.answers,
            account.drafts,
            new CopyCheck(store, contents, this::original),
            executor(),
            account.lock);
    return new Composer(
        view,
        contents,
        this::original,
        new KnownPeople(view, contents),
        new LetterWriter(
            guards.senders(),
            settings.letterhead(),
            guards.files(),
            new AccountFiles(receivedFiles(), account.neighbours),
            contents),
        guards.senders(),
        owner(),
        eventMail(),
        account.drafts,
        planner(),
        delivery,
        files(),
        new ThreadingCheck(view, contents, store.dialect(), call),
        account.clock);
  }

  public <R extends Record> Planned<R> planned(ChangePlan plan, Function<ChangeReport, R> result) {
    return planned(Run.once(plan), result);
  }

  public <R extends Record> Planned<R> planned(Run run, Function<ChangeReport, R> result) {
    return new PlanAction<>(
        run,
        new Discards(store, new OwnersDrafts(view, account.drafts, this::original)::anyAmong),
        executor(),
        previews(),
        result);
  }

  public Duties duties() {
    Orders orders = account.later().orders;
    Receipts receipts = account.later().receipts;
    Clock clock = account.clock;
    Arrivals arrivals = arrivals();
    Tracker tracker = tracker();
    Replies replies = arrivals.replies();
    Filing filing = new Filing(planner(), plan -> planned(plan, done -> done.ofMessages(view)));
    return new Duties(
        arrivals,
        new Snoozes(orders, view, tracker, replies, arrivals, filing, receipts, clock),
        new ScheduledMail(orders, view, tracker, composer(), receipts, clock),
        new Reminders(orders, view, contents, tracker, replies, filing, clock),
        new Rules(orders, view, rows, tracker, arrivals, filing, this::searcher, receipts, clock));
  }

  OrderedMail orderedMail() {
    return new OrderedMail(view, rows, tracker(), duties());
  }

  void prefetch(AtomicLong textAllowance) {
    view.expectEnvelopes();
    Timeline visible = view.everywhere();
    Prefetch prefetch = new Prefetch(account.cache, contents, bodies, call);
    prefetch.envelopes(visible);
    prefetch.texts(visible, textAllowance);
  }

  ReceivedFiles receivedFiles() {
    return new ReceivedFiles(view, files(), account.guards.files(), contents);
  }

  void saveCache() {
    view.saveCache();
  }

  private CalendarMail calendars() {
    return new CalendarMail(contents, call, account.calendars, view.zone());
  }

  private EventMail eventMail() {
    return new EventMail(view, contents, calendars(), call);
  }

  public Owner owner() {
    return new Owner(view, contents, account.guards.senders());
  }

  private Original original(MailItem message) {
    return Original.load(message, rows, contents, bodies, settings.authservId());
  }

  private AttachmentFiles files() {
    return new AttachmentFiles(
        contents,
        new Documents(settings.maxPdfPages(), settings.maxImageBytes()),
        settings.maxAttachmentBytes());
  }

  private Arrivals arrivals() {
    return new Arrivals(
        account.later().orders,
        view,
        tracker(),
        new Replies(view, contents, account.guards.senders()),
        account.clock);
  }

  private Selected everything(Search search, int most) {
    return view.steadily(() -> searcher(search).everything(most));
  }

  private Tracker tracker() {
    return new Tracker(view, contents, store.dialect());
  }

  private Executor executor() {
    return new Executor(
        store,
        contents,
        view,
        new FileSaver(view, files(), account.savedFiles),
        account.lock,
        account.journal,
        account.cursors::follow,
        step -> arrivals().excuse(step),
        address -> account.guards.senders().own(address).isPresent(),
        call);
  }
}
