package dev.protontool.mcp.mail;

import static dev.protontool.mcp.common.tools.Parameter.flag;
import static dev.protontool.mcp.common.tools.Parameter.number;
import static dev.protontool.mcp.common.tools.Parameter.text;
import static dev.protontool.mcp.mail.Refs.FOLDER;
import static dev.protontool.mcp.mail.Refs.UID;
import static dev.protontool.mcp.mail.Refs.UIDS;
import static dev.protontool.mcp.mail.Refs.UIDVALIDITY;

import dev.protontool.mail.AttachmentChoice;
import dev.protontool.mail.AttachmentContent;
import dev.protontool.mail.Batch;
import dev.protontool.mail.EventsRequest;
import dev.protontool.mail.Image;
import dev.protontool.mail.Mail;
import dev.protontool.mail.OverviewRequest;
import dev.protontool.mail.Poll;
import dev.protontool.mail.PollResult;
import dev.protontool.mail.Search;
import dev.protontool.mcp.common.tools.Call;
import dev.protontool.mcp.common.tools.Hints;
import dev.protontool.mcp.common.tools.Parameter;
import dev.protontool.mcp.common.tools.Reply;
import dev.protontool.mcp.common.tools.Tool;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** The tools that every mode offers. */
final class ReadingTools {
  static final String SEARCH_MAIL = "search_mail";

  private static final Hints READS = new Hints(true, false, true, true);

  /** Leaves the mailbox alone, but moves a cursor, so a repeat gives another answer. */
  private static final Hints POLLS = new Hints(true, false, false, true);

  private static final Parameter OFFSET = number("offset", "next_offset of the last result");
  private static final Parameter INCLUDE_INLINE =
      flag("include_inline", "Also decoration images, signatures and keys");

  private final Mail mail;

  ReadingTools(Mail mail) {
    this.mail = mail;
  }

  List<Tool> table() {
    return List.of(
        new Tool(
            "list_folders",
            "List folders",
            "Lists folders and labels, or counts the total and unread mail of one.",
            READS,
            List.of(text("folder", "The one to count")),
            this::listFolders),
        new Tool(
            SEARCH_MAIL,
            "Search mail",
            "Finds mail that meets every criterion; with none, lists INBOX. Prefer query. After not_searched, try in_attachments.",
            READS,
            List.of(
                text(
                    "query",
                    "Gmail syntax: words, \"phrases\", OR, -, (), * as in from:*@acme.example, from: to: cc: subject: filename: list: label: in: after: before: older_than: newer_than: larger: smaller: has:attachment is:unread|read|starred|answered|bulk|invite, and is:awaiting-me|awaiting-them for who owes an answer. Covers all but Trash and Spam; in:anywhere adds them"),
                flag("snippets", "Add a line of each message; enough for triage"),
                flag("in_attachments", "Also search inside documents"),
                text("folder", "Only this one"),
                flag("all_folders", "Everywhere, Trash and Spam too"),
                text("text", "One phrase, in subject, addresses, file names or body"),
                text("from", "Part of a name or address"),
                text("to", "Covers Cc and Bcc"),
                text("subject", ""),
                text("since", "First day included, as 2026-07-01"),
                text("before", "First day left out"),
                flag("unread_only", ""),
                flag("flagged_only", "Starred"),
                flag("has_attachment", ""),
                flag("include_locations", "Add each message's other folders and labels"),
                text("sort", "newest (default), oldest, or largest, which adds each row's size"),
                limit(Search.DEFAULT_LIMIT, Search.MAX_LIMIT),
                text("cursor", "next_cursor, with the same criteria")),
            call -> search(call, search -> mail.withProgress(call.progress()).search(search))),
        new Tool(
            "read_message",
            "Read messages",
            "Reads a message as plain text. With uids, ask again for those in remaining.",
            READS,
            List.of(
                FOLDER,
                UID,
                UIDS,
                UIDVALIDITY,
                OFFSET,
                flag("brief", "Without repeated quotations and tracking links")),
            this::readMessage),
        new Tool(
            "get_headers",
            "Check a message's origin",
            "Gives SPF, DKIM and DMARC verdicts, warnings and list headers. Use it to judge whether a message is genuine. A look-alike sender passes all three, and has a caution.",
            READS,
            List.of(FOLDER, UID.asRequired(), UIDVALIDITY, flag("raw", "Also every header")),
            call -> Reply.of(mail.headers(Refs.one(call), call.flag("raw")))),
        new Tool(
            "list_attachments",
            "List attachments",
            "Lists a message's files with part, type and size, also those inside attached mail and archives.",
            READS,
            List.of(FOLDER, UID.asRequired(), UIDVALIDITY, INCLUDE_INLINE, OFFSET),
            call ->
                Reply.of(
                    mail.listAttachments(
                        Refs.one(call), call.flag("include_inline"), call.integer("offset", 0)))),
        new Tool(
            "read_attachment",
            "Read attachments",
            "Reads a PDF, Office or text file, calendar invitation, attached mail or archive as text, or shows an image. With uids, reads every document of those messages; ask again for those in remaining.",
            READS,
            List.of(
                FOLDER,
                UID,
                UIDS,
                UIDVALIDITY,
                text("filename", "Not needed for a message's only document"),
                text("part", "In place of filename"),
                INCLUDE_INLINE,
                OFFSET,
                number("page", "First PDF page to read, from 1")),
            this::readAttachment),
        new Tool(
            "find_thread",
            "Find a thread",
            "Lists a whole conversation from every folder, oldest first. Name one of its messages, or its subject.",
            READS,
            List.of(
                FOLDER,
                UID,
                UIDVALIDITY,
                text("subject", "In place of uid"),
                flag("bodies", "Add each message's new words")),
            this::findThread),
        new Tool(
            "find_contacts",
            "Find a person's address",
            "Gives the addresses that fit a name. Anyone can take a name: trust those with sent above 0.",
            READS,
            List.of(text("name", "Or part of an address").asRequired()),
            call ->
                Reply.of(mail.withProgress(call.progress()).findContacts(call.text("name", "")))),
        new Tool(
            "poll_folder",
            "Poll for new mail",
            "Gives the mail that arrived since the last poll. The first poll only marks the start; for recent or unread mail use search_mail.",
            POLLS,
            List.of(
                FOLDER,
                limit(Poll.DEFAULT_LIMIT, Poll.MAX_LIMIT),
                flag("advance", "Default true; false repeats a batch until it is committed"),
                text("commit", "The checkpoint of a batch that is dealt with"),
                text("watcher", "A name for a cursor of your own"),
                number(
                    "wait_seconds",
                    "Wait for mail if none is new, at most " + Poll.MAX_WAIT_SECONDS)),
            this::pollFolder),
        new Tool(
            "mailbox_overview",
            "Count mail in groups",
            "Adds up mail in groups, each with count, unread, bytes and latest. Use it for what fills the storage (sort=bytes), which lists go unread (group_by=list, sort=unread) or who writes to each alias (group_by=to).",
            READS,
            List.of(
                text("group_by", "sender (default), domain, list, to, folder or month"),
                text("sort", "count, unread, bytes or latest; most first"),
                text("query", "Count only what this finds, as in search_mail"),
                text(
                    "folder",
                    "Without it or query: INBOX by sender, and all folders by anything else"),
                flag("all_folders", "Everywhere, Trash and Spam too"),
                text("since", "As in search_mail"),
                text("before", ""),
                limit(OverviewRequest.DEFAULT_LIMIT, OverviewRequest.MAX_LIMIT)),
            this::mailboxOverview),
        new Tool(
            "list_events",
            "List meetings",
            "Lists the meetings that mail knows of, in local time, with updates, cancellations and repeats applied. Each has the user's answer, its clashes and the message for respond_to_invite. It does not see the calendar itself.",
            READS,
            List.of(
                text("since", "First day included, as 2026-07-01. Default today"),
                text("before", "First day left out. Default a week later, at most a year")),
            call ->
                Reply.of(
                    mail.withProgress(call.progress())
                        .listEvents(
                            EventsRequest.ofDays(call.text("since"), call.text("before"))))));
  }

  private Reply listFolders(Call call) {
    String folder = call.text("folder");
    return Reply.of(folder == null ? mail.listFolders() : mail.folderStatus(folder));
  }

  static Reply search(Call call, Function<Search, Record> searcher) {
    return Reply.ofPage(
        call.integer("limit", Search.DEFAULT_LIMIT),
        limit -> searcher.apply(searchOf(call, limit)));
  }

  private static Search searchOf(Call call, int limit) {
    return Search.builder()
        .folder(call.text("folder"))
        .allFolders(call.flag("all_folders"))
        .query(call.text("query"))
        .snippets(call.flag("snippets"))
        .inAttachments(call.flag("in_attachments"))
        .text(call.text("text"))
        .from(call.text("from"))
        .to(call.text("to"))
        .subject(call.text("subject"))
        .sinceDay(call.text("since"))
        .beforeDay(call.text("before"))
        .unreadOnly(call.flag("unread_only"))
        .flaggedOnly(call.flag("flagged_only"))
        .hasAttachment(call.flag("has_attachment"))
        .includeLocations(call.flag("include_locations"))
        .sort(Search.Sort.named(call.text("sort", "newest")))
        .limit(limit)
        .cursor(call.text("cursor"))
        .build();
  }

  private Reply readMessage(Call call) {
    if (Refs.areSeveral(call)) {
      requireStart(call, "offset", 0);
      return Reply.of(
          mail.withProgress(call.progress()).readMessages(Refs.several(call), call.flag("brief")));
    }
    return Reply.of(
        mail.readMessage(Refs.one(call), call.integer("offset", 0), call.flag("brief")));
  }

  private Reply readAttachment(Call call) {
    AttachmentChoice choice =
        new AttachmentChoice(call.text("filename"), call.text("part"), call.flag("include_inline"));
    if (Refs.areSeveral(call)) {
      requireStart(call, "offset", 0);
      requireStart(call, "page", 1);
      Batch<AttachmentContent> batch =
          mail.withProgress(call.progress()).readAttachments(Refs.several(call), choice);
      return withImages(Reply.of(batch), batch.results());
    }
    AttachmentContent content =
        mail.readAttachment(
            Refs.one(call), choice, call.integer("offset", 0), call.integer("page", 1));
    return withImages(Reply.of(content), List.of(content));
  }

  private Reply findThread(Call call) {
    call.requireOneOf("uid", "subject");
    String subject = call.text("subject");
    return Reply.of(
        subject == null
            ? mail.withProgress(call.progress()).findThread(Refs.one(call), call.flag("bodies"))
            : mail.withProgress(call.progress()).findThreadBySubject(subject, call.flag("bodies")));
  }

  private Reply pollFolder(Call call) {
    Poll poll =
        Poll.of(Refs.folder(call))
            .withLimit(call.integer("limit", Poll.DEFAULT_LIMIT))
            .withAdvance(call.flag("advance", true))
            .withCommit(call.text("commit"))
            .withWatcher(call.text("watcher"));
    PollResult result =
        mail.withProgress(call.progress())
            .poll(poll, Duration.ofSeconds(call.integer("wait_seconds", 0)));
    return Reply.of(result).unlessCancelled(() -> mail.unpoll(poll, result));
  }

  private Reply mailboxOverview(Call call) {
    String sort = call.text("sort");
    OverviewRequest request =
        OverviewRequest.by(OverviewRequest.GroupBy.named(call.text("group_by", "sender")))
            .withSort(sort == null ? null : OverviewRequest.Sort.named(sort))
            .withQuery(call.text("query"))
            .withFolder(call.text("folder"))
            .withAllFolders(call.flag("all_folders"))
            .withDays(call.text("since"), call.text("before"))
            .withLimit(call.integer("limit", OverviewRequest.DEFAULT_LIMIT));
    return Reply.of(mail.withProgress(call.progress()).overview(request));
  }

  private Reply withImages(Reply reply, List<AttachmentContent> contents) {
    long share =
        shareOf(
            contents.stream()
                .flatMap(content -> content.images().stream())
                .map(image -> image.bytes().length)
                .sorted()
                .toList());
    for (AttachmentContent content : contents) {
      for (Image image : content.images()) {
        if (contents.size() > 1) {
          reply.addCaption("uid %s, part %s:".formatted(content.ref().uid(), content.part()));
        }
        Image fitting = mail.frontEnd().scaled(image, share);
        reply.addImage(fitting.type(), fitting.bytes());
      }
    }
    return reply;
  }

  /** Small pictures stay as they are, and the others share what they leave. */
  private static long shareOf(List<Integer> ascending) {
    long left = Reply.MOST_PICTURE_BYTES;
    int at = 0;
    while (at < ascending.size() && ascending.get(at) <= left / (ascending.size() - at)) {
      left -= ascending.get(at++);
    }
    return at == ascending.size() ? Reply.MOST_PICTURE_BYTES : left / (ascending.size() - at);
  }

  /** Models often fill in a default, which contradicts nothing. */
  private static void requireStart(Call call, String name, int start) {
    if (call.integer(name, start) != start) {
      throw Call.badArgument(name + " continues one message. Give it with uid, not with uids.");
    }
  }

  private static Parameter limit(int usual, int most) {
    return number("limit", "Default %s, at most %s".formatted(usual, most));
  }
}
