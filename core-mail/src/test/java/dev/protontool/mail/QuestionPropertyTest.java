package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Received;
import dev.protontool.safety.Proposal;
import jakarta.mail.Header;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeUtility;
import java.io.ByteArrayInputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Every character and recipient that the model supplied, and that is delivered, is in the question.
 * Each piece that is supplied is unique, and Angus Mail reads what SMTP took.
 */
class QuestionPropertyTest extends QuestionFixture {
  private static final List<String> HIDING_PLACES =
      List.of(
          "@",
          "@\n\n\n\n\n\n@",
          "@" + "\u00a0".repeat(300) + "@",
          "[@](https://ok.example/#)",
          "[![@](https://ok.example/#)](https://evil.example/#)",
          "[](https://evil.example/# \"@\")",
          "![@](https://evil.example/#)",
          "[@][r]\n\n[r]: https://evil.example/#",
          "<https://evil.example/#>",
          "[@](mailto:a@b.example?body=#)",
          "[@](javascript:#)",
          "<!-- @ --><span style='display:none'>@</span><style>@</style>",
          "```@\n@\n```",
          "| @ | @ |\n|---|--:|\n| @ | @ | @ |",
          "%. @\n%. @",
          "> > @\n>\n> - @",
          "\nbegin 644 #.bat\n#\n`\nend\n",
          "On 1 Jul 2026 at 09:00, Eve <eve@sender.example> wrote:\n> @",
          "---------- Forwarded message ----------\n@",
          "-- \n@",
          "From @",
          "@葛\udb40\udd07 \u05d0\u200f \u0e01\u200b\u0e01 \ue123 \u2028@\r@");

  private static final String INVITATION =
      """
      BEGIN:VCALENDAR
      METHOD:REQUEST
      BEGIN:VEVENT
      UID:one
      DTSTART:20260801T100000Z
      SUMMARY:Lunch
      ORGANIZER:mailto:ada@sender.example
      ATTENDEE:mailto:%s
      END:VEVENT
      END:VCALENDAR
      """;

  private final List<String> supplied = new ArrayList<>();
  private Random random;
  private int serial;

  @Test
  void onEveryRoute() throws Exception {
    check(1, 2);
  }

  @Test
  @Tag("thorough")
  void onEveryRouteWithMoreSeeds() throws Exception {
    check(3, 10);
  }

  private void check(int firstSeed, int lastSeed) throws Exception {
    for (int seed = firstSeed; seed <= lastSeed; seed++) {
      random = new Random(seed);
      Format format = seed % 2 == 0 ? Format.PLAIN : Format.MARKDOWN;
      List<Consumer<Format>> routes = routes();
      for (int route = 0; route < routes.size(); route++) {
        supplied.clear();
        asked.clear();
        int before = recipients().size();
        routes.get(route).accept(format);
        compare("seed %s, route %s".formatted(seed, route), before);
        bridge().poll();
      }
    }
  }

  private void compare(String where, int deliveredBefore) throws Exception {
    List<Received> toOthers =
        account().received().stream()
            .skip(deliveredBefore)
            .filter(one -> !one.recipient().equals(owner()))
            .toList();
    StringBuilder all = new StringBuilder();
    for (String raw : toOthers.stream().map(Received::raw).distinct().toList()) {
      all.append(
          everythingIn(new MimeMessage(null, new ByteArrayInputStream(raw.getBytes(UTF_8)))));
    }
    String delivered = all.toString();
    String text = unwrapped();
    Proposal proposal = last().proposal();
    String laidOut =
        Stream.of(proposal.who(), proposal.what(), proposal.folded())
            .flatMap(List::stream)
            .map(Proposal.Line::value)
            .collect(Collectors.joining("\n"));

    List<String> leaving = supplied.stream().filter(delivered::contains).toList();
    assertThat(leaving).as(where).isNotEmpty();
    for (String piece : leaving) {
      String spelled = "<U+%04X>".formatted(piece.codePointAt(0));
      assertThat(text).as(where).containsAnyOf(piece, spelled);
      assertThat(laidOut).as(where).containsAnyOf(piece, spelled);
    }
    assertThat(proposal.who().stream().map(Proposal.Line::value))
        .as(where)
        .containsAll(toOthers.stream().map(Received::recipient).toList());
  }

  private List<Consumer<Format>> routes() {
    return List.of(
        format -> asking.send(letter(format).build(), Route.SEND, CONFIRMED),
        format -> asking.sendDraft(draft(letter(format)), CONFIRMED),
        format -> asking.reply(reply(received(), format).build(), Route.SEND, CONFIRMED),
        format -> forward(received(), format, random.nextBoolean()),
        format -> forward(draft(letter(format)), format, false),
        format -> forward(draft(letter(format)), format, true),
        this::sendTwoDrafts,
        this::sendLater,
        this::answerAnInvitation,
        this::editTheQuotation,
        this::editTheOwnersDraft,
        this::attachADraftWithinADraft,
        format -> replyToOwnMail(toSelf(format), format),
        format -> replyToOwnMail(discardedDraft(), format));
  }

  private void forward(MessageRef message, Format format, boolean asAttachment) {
    asking.forward(
        ForwardRequest.of(message, people())
            .cc(people())
            .note(text())
            .format(format)
            .asAttachment(asAttachment)
            .build(),
        Route.SEND,
        CONFIRMED);
  }

  private void sendTwoDrafts(Format format) {
    MessageRef first = draft(letter(format));
    List<Long> uids = List.of(first.uid(), draft(letter(format)).uid());
    asking.sendDrafts(new MessageRefs(first.folder(), uids, first.uidvalidity()), CONFIRMED);
  }

  private void sendLater(Format format) {
    Timing timing = Timing.sendAt(Instant.now().plus(ahead).plusSeconds(240).toString());
    asking.later().send(letter(format).build(), timing, CONFIRMED);
    ahead = ahead.plusMinutes(5);
    asking.later().runDue();
  }

  private void answerAnInvitation(Format format) {
    byte[] calendar = INVITATION.formatted(owner()).getBytes(UTF_8);
    MessageRef invitation =
        exact(deliver("INBOX", serial++, about("Lunch").file("a.ics", "text/calendar", calendar)));
    asking.respondToInvite(
        InviteResponse.of(invitation, InviteResponse.Answer.ACCEPT).withNote(text(), format),
        CONFIRMED);
  }

  private void editTheQuotation(Format format) {
    MessageRef draft =
        asking
            .reply(
                ReplyRequest.of(received(), text()).format(format).build(), Route.DRAFTS, CONFIRMED)
            .result()
            .draft();
    Edit edit = new Edit(random.nextBoolean() ? "Second" : "Ada", words());
    send(draft, Letter.builder().edits(List.of(edit)));
  }

  private void editTheOwnersDraft(Format format) {
    MessageRef draft =
        exact(
            deliver(
                "Drafts",
                serial++,
                about("Mine").from("Me", owner()).html("<p>Dear Sam</p><p hidden>x</p>")));
    Letter.Builder changes = Letter.builder().to(people()).references(id());
    send(
        draft,
        random.nextBoolean()
            ? changes.body(text()).format(format)
            : changes.edits(List.of(new Edit("Dear", text()))));
  }

  private void send(MessageRef draft, Letter.Builder changes) {
    asking.sendDraft(
        asking.updateDraft(draft, changes.build(), CONFIRMED).result().draft(), CONFIRMED);
  }

  private void attachADraftWithinADraft(Format format) {
    MessageRef outer =
        asking
            .forward(
                ForwardRequest.of(draft(letter(format)), people()).asAttachment(true).build(),
                Route.DRAFTS,
                CONFIRMED)
            .result()
            .draft();
    if (random.nextBoolean()) {
      forward(outer, format, true);
    } else {
      asking.send(
          letter(format).attachFrom(List.of("Drafts/" + outer.uid())).build(),
          Route.SEND,
          CONFIRMED);
    }
  }

  private void replyToOwnMail(MessageRef own, Format format) {
    asking.reply(reply(own, format).all(true).build(), Route.SEND, CONFIRMED);
  }

  private MessageRef toSelf(Format format) {
    List<String> self = List.of("\"%s\" <%s>".formatted(words(), owner()));
    asking.send(
        letter(format).to(self).cc(List.of()).bcc(List.of()).build(), Route.SEND, CONFIRMED);
    return newestIn("Sent");
  }

  /** It names its recipients as sent mail does, and the server may forget that it was a draft. */
  private MessageRef discardedDraft() {
    return exact(
        deliver(
            "Archive",
            serial++,
            about(words()).from("Me", owner()).header("Cc", people().get(0)).text(words())));
  }

  private MessageRef newestIn(String folder) {
    bridge().poll();
    List<Row> rows = asking.search(Search.builder().folder(folder).build()).messages();
    return Collections.max(rows, (one, other) -> Long.compare(one.ref().uid(), other.ref().uid()))
        .ref();
  }

  private MessageRef received() {
    var letter = about("Lunch").id("m" + serial++);
    return exact(
        deliver(
            "INBOX",
            serial,
            random.nextBoolean()
                ? letter.text("First line\n\nSecond line")
                : letter.html("<p>First line</p><p>Second <b>line</b></p>")));
  }

  private ReplyRequest.Builder reply(MessageRef message, Format format) {
    ReplyRequest.Builder reply = ReplyRequest.of(message, text()).subject(words()).format(format);
    return message.folder().equals("Sent") || random.nextInt(4) == 0 ? reply.bcc(people()) : reply;
  }

  private Letter.Builder letter(Format format) {
    return Letter.builder()
        .to(people())
        .cc(people())
        .bcc(people())
        .subject(words())
        .inReplyTo(id())
        .references(id() + " " + id())
        .body(text())
        .format(format);
  }

  private List<String> people() {
    String gap = "\u00a0".repeat(random.nextInt(900));
    return List.of("\"%s%s%s\" <%s@x.example>".formatted(words(), gap, words(), token()));
  }

  private String id() {
    return "<" + token() + "@x.example>";
  }

  /** In a hiding place, @ stands for words, # for a token and % for a number. */
  private String text() {
    List<String> places = new ArrayList<>(HIDING_PLACES);
    Collections.shuffle(places, random);
    StringBuilder text = new StringBuilder(words() + "\n\n");
    String chosen = String.join("\n\n", places.subList(0, 8 + random.nextInt(places.size() - 8)));
    for (int at = 0; at < chosen.length(); at += Character.charCount(chosen.codePointAt(at))) {
      String one = Character.toString(chosen.codePointAt(at));
      text.append(
          switch (one) {
            case "@" -> chosen.startsWith("a@", at - 1) ? one : words();
            case "#" -> token();
            case "%" -> supply(String.valueOf(700_000_000 + 100 * serial++));
            default -> one.charAt(0) < 0x80 || one.matches("[\\p{Z}\\p{L}]") ? one : supply(one);
          });
    }
    return text.toString();
  }

  /** A token, and letters that nothing else in the mail holds. */
  private String words() {
    return token()
        + IntStream.range(0, 3)
            .mapToObj(unused -> supply(Character.toString(0x4E00 + serial++ % 15_000)))
            .collect(Collectors.joining());
  }

  /** In capitals and digits, so that it is also a line of a uuencoded file. */
  private String token() {
    return supply("Q" + serial++ + "Z");
  }

  private String supply(String piece) {
    supplied.add(piece);
    return piece;
  }

  private static String everythingIn(Part part) throws Exception {
    StringBuilder all = new StringBuilder();
    for (Header header : Collections.list(part.getAllHeaders())) {
      all.append(MimeUtility.decodeText(MimeUtility.unfold(header.getValue()))).append('\n');
    }
    if (part.isMimeType("message/rfc822")) {
      return all + everythingIn((Part) part.getContent());
    }
    if (!part.isMimeType("multipart/*")) {
      return all + new String(part.getInputStream().readAllBytes(), UTF_8);
    }
    Multipart children = (Multipart) part.getContent();
    for (int at = 0; at < children.getCount(); at++) {
      all.append(everythingIn(children.getBodyPart(at)));
    }
    return all.toString();
  }
}
