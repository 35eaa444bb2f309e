package dev.protontool.mail.internal.compose;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.ForwardRequest;
import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.ReplyRequest;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.html.Markdown;
import dev.protontool.mail.internal.html.QuotedHtml;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.model.Subjects;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.outgoing.Senders;
import dev.protontool.safety.shared.text.Folding;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes replies to one message, and forwards of it. */
final class ReplyWriter {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("d MMM uuuu 'at' HH:mm", Locale.US);

  /** The owner's copy of sent mail names those whom nobody else was to know of. */
  private static final Pattern BCC = Pattern.compile("(?mid)^Bcc:.*\\n(?:[ \\t].*\\n)*+");

  private final Original original;
  private final HeaderReport report;
  private final LetterWriter author;
  private final Senders senders;
  private final ReplyAddressing addressing;
  private final MailView view;

  ReplyWriter(
      Original original,
      LetterWriter author,
      Senders senders,
      ReplyAddressing addressing,
      MailView view) {
    this.original = original;
    this.report = original.report();
    this.author = author;
    this.senders = senders;
    this.addressing = addressing;
    this.view = view;
  }

  OutgoingMail reply(ReplyRequest request) {
    Require.that(
        !report.draft(),
        "This is a draft, which cannot be replied to. Use update_draft or send_draft.");
    LetterWriter.requireSubject(request.subject());
    String quoted = request.quote() ? original.body().get().text() : "";
    view.noteAsRead(report.ref(), report, quoted);
    Optional<String> reverseAlias = addressing.reverseAlias();
    ReplyAddressing.Audience audience = addressing.audience(request.all());
    Letterhead head = author.letterheadFor(audience.to(), reverseAlias.isPresent());
    Address from =
        author.sender(request.fromAddress(), addressing.sender(reverseAlias.isPresent()), head);
    List<String> warnings = new ArrayList<>(audience.warnings());
    if (reverseAlias.isPresent()
        && senders.aliasOwner().filter(from.address()::equalsIgnoreCase).isEmpty()) {
      warnings.add(
          "SimpleLogin passes on a reply only from the address that owns the alias, which PROTON_ALIAS_FROM names.");
    }
    if (reverseAlias.isPresent() && !(request.cc().isEmpty() && request.bcc().isEmpty())) {
      warnings.add(
          "Those in cc and bcc get this from the owner's real address, not from the alias.");
    }
    String subject =
        Subjects.isReply(Folding.loosely(report.subject()))
            ? report.subject()
            : "Re: " + report.subject();
    Composed mail =
        new Composed(
            from,
            Recipients.checked("The original's From or Reply-To", audience.to()),
            both(
                Recipients.checked("The original's To or Cc", audience.cc()),
                Recipients.typed("cc", request.cc())),
            both(
                Recipients.checked("The original's Bcc", audience.bcc()),
                Recipients.typed("bcc", request.bcc())),
            List.of(),
            Objects.requireNonNullElse(request.subject(), subject),
            Threading.answering(original.headers()),
            quoting(head.signed(Body.typed(request.body(), request.format())), quoted)
                .with(author.files(request.attach(), request.attachFrom())));
    return OutgoingMail.following(
            mail, request.body(), new OutgoingMail.Parent(report.ref(), false), reverseAlias)
        .warning(warnings);
  }

  OutgoingMail forward(ForwardRequest request) {
    view.noteAsRead(report.ref(), report, original.row(), original.body().get().text());
    List<Address> to = Recipients.typed("to", request.to());
    Letterhead head = author.letterheadFor(to, false);
    Body note = head.signed(Body.typed(request.note(), request.format()));
    Composed mail =
        new Composed(
            author.sender(request.fromAddress(), addressing.sender(false), head),
            to,
            Recipients.typed("cc", request.cc()),
            List.of(),
            List.of(),
            Subjects.isForward(Folding.loosely(report.subject()))
                ? report.subject()
                : "Fwd: " + report.subject(),
            report.draft() ? Threading.NONE : Threading.forwarding(original.headers()),
            (request.asAttachment() ? Content.of(note).with(List.of(itself())) : passedOn(note))
                .with(author.files(request.attach(), request.attachFrom())));
    return OutgoingMail.following(
        mail, request.note(), new OutgoingMail.Parent(report.ref(), true), Optional.empty());
  }

  /** The line that introduces a quotation. */
  static String attribution(Original original) {
    return "On %s, %s wrote:"
        .formatted(when(original), Objects.toString(original.report().from(), "someone"));
  }

  private Content quoting(Body words, String quoted) {
    String attribution = attribution(original);
    if (quoted.isEmpty()) {
      return Content.of(words);
    }
    if (!words.html()) {
      String lines =
          quoted
              .lines()
              .map(line -> line.isEmpty() ? ">" : "> " + line)
              .collect(Collectors.joining("\n"));
      return Content.of(words.then(Body.plain(attribution + "\n" + lines)));
    }
    if (original.message().envelope().layout().body().stream().noneMatch(Body::isHtml)) {
      return Content.of(
          words.then(new Body(QuotedHtml.inReply(attribution, Markdown.ofPlain(quoted)), true)));
    }
    RawMessage whole = original.whole();
    return Content.of(
        words.then(new Body(QuotedHtml.inReply(attribution, Body.of(whole).asHtml()), true)),
        whole,
        false);
  }

  private Content passedOn(Body note) {
    String headers =
        Stream.of(
                "---------- Forwarded message ----------",
                line("From", Stream.ofNullable(report.from()).toList()),
                "Date: " + when(original),
                "Subject: " + report.subject(),
                line("To", report.to()),
                line("Cc", report.cc()))
            .filter(line -> !line.isEmpty())
            .collect(Collectors.joining("\n"));
    RawMessage whole = original.whole();
    Body body = Body.of(whole);
    Body below =
        body.html() || note.html()
            ? new Body(QuotedHtml.forwarded(headers, body.asHtml()), true)
            : Body.plain(headers + "\n\n" + body.text());
    return Content.of(note.then(below), whole, true).with(Content.uuencodedIn(whole));
  }

  private Content itself() {
    String wire = new String(original.bytes().get(), ISO_8859_1);
    int end = Math.max(0, wire.indexOf("\r\n\r\n")) + 2;
    String name = report.subject().replaceAll("[\\\\/:*?\"<>|]", " ").strip();
    return Content.file(
        (name.isEmpty() ? "message" : name) + ".eml",
        (BCC.matcher(wire.substring(0, end)).replaceAll("") + wire.substring(end))
            .getBytes(ISO_8859_1));
  }

  /** In the sender's own zone, which tells them nothing of the owner's. */
  private static String when(Original original) {
    return WHEN.format(Objects.requireNonNullElse(original.report().sent(), original.row().date()));
  }

  private static List<Address> both(List<Address> first, List<Address> more) {
    return Stream.concat(first.stream(), more.stream()).toList();
  }

  private static String line(String name, List<Address> entries) {
    return entries.isEmpty()
        ? ""
        : name + ": " + entries.stream().map(Address::toString).collect(Collectors.joining(", "));
  }
}
