package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static dev.protontool.safety.Intent.PREVIEW;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.sandbox.SampleAccount;
import dev.protontool.sandbox.SandboxMessage;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The changes that Bridge makes dangerous. */
class BridgeChangesTest extends SandboxFixture {
  private static final Letter LETTER =
      Letter.builder().to(List.of("sam@other.example")).subject("Hi").body("Text").build();

  @ParameterizedTest
  @ValueSource(strings = {"Labels/Work", "Starred", "All Mail"})
  void aMoveNamedThroughAViewKeepsLabelAndStar(String view) {
    String id =
        bridge()
            .deliver(
                SandboxMessage.of("INBOX", START, about("a").bytes())
                    .withLabels("Labels/Work")
                    .withFlags("\\Flagged"));

    mail().move(refs(new Placed(view, bridge().uid(view, id))), "Archive", CONFIRMED);

    assertThat(bridge().mailboxesOf(id))
        .containsExactlyInAnyOrder("Archive", "Labels/Work", "Starred", "All Mail");
  }

  @Test
  void whatIsAlreadyInTrashGetsNoCommandEvenThroughAllMail() {
    String id = id(deliver("Trash", 0, about("a")));

    mail().move(refs(new Placed("All Mail", bridge().uid("All Mail", id))), "Trash", CONFIRMED);

    assertThat(List.of("UID MOVE", "UID COPY", "SELECT"))
        .allMatch(command -> bridge().counters().commands(command) == 0);
    assertThat(bridge().exists(id)).isTrue();
  }

  @Test
  void aLookalikeInTrashIsNotTakenForTheMessage() {
    deliver("Trash", 0, about("same").id("x").text("one"));
    Placed message = deliver("INBOX", 0, about("same").id("x").text("two"));

    mail().move(refs(message), "Trash", CONFIRMED);

    assertThat(account().holding("same")).containsExactly("Trash", "Trash");
  }

  @Test
  void aMessageNestedFarTooDeepCanStillBeListedHaveItsHeadersReadAndBeTrashed() {
    String levels =
        IntStream.range(0, 400)
            .mapToObj(
                n ->
                    "Content-Type: multipart/mixed; boundary=b%1$d\r\n\r\n--b%1$d\r\n".formatted(n))
            .collect(Collectors.joining());
    Placed deep =
        account()
            .deliver(
                "INBOX",
                START,
                ("From: ada@sender.example\r\nSubject: Deep\r\n" + levels + "\r\nText\r\n")
                    .getBytes(UTF_8));

    assertThat(found(Search.builder())).containsExactly("Deep");
    assertThat(mail().search(Search.builder().text("text").build()).skipped()).hasSize(1);
    assertThat(mail().headers(ref(deep), false).subject()).isEqualTo("Deep");
    failure(ErrorCode.TOO_LARGE, () -> mail().readMessage(ref(deep)));
    mail().move(refs(deep), "Trash", CONFIRMED);
    assertThat(account().holding("Deep")).containsExactly("Trash");
  }

  @Test
  void anOrphanIsFiledAndThePreviewSaysThatCannotBeUndone() {
    MessageRefs orphan = refs(deliver("All Mail", 0, about("a")));

    assertThat(mail().move(orphan, "Archive", PREVIEW).preview().warnings().get(0))
        .contains("cannot be undone");
    assertThat(mail().move(orphan, "Archive", CONFIRMED).result().undoId()).isNull();
    assertThat(account().holding("a")).containsExactly("Archive");
  }

  @Test
  void nothingIsMovedIntoALabelOrView() {
    MessageRefs refs = refs(deliver("INBOX", 0, about("a")));

    for (String target : List.of(account().label("Work"), "Starred", "All Mail")) {
      failure(ErrorCode.BAD_ARGUMENT, () -> mail().move(refs, target, CONFIRMED));
    }
  }

  @Test
  void aBatchOfFiftyIsOneCommandForEachSourceFolder() {
    account().label("Work");
    IntStream.range(0, 50).forEach(n -> deliver(n % 2 == 0 ? "INBOX" : "Spam", n, about("n" + n)));
    MessageRefs all =
        refs(
            IntStream.rangeClosed(1, 50)
                .mapToObj(uid -> new Placed("All Mail", uid))
                .toArray(Placed[]::new));

    mail().mark(all, Mark.READ, CONFIRMED);
    mail().applyLabel(all, "Work", CONFIRMED);
    assertThat(mail().move(all, "Archive", CONFIRMED).result().done()).hasSize(50);

    assertThat(List.of("UID STORE", "UID COPY", "UID MOVE"))
        .map(bridge().counters()::commands)
        .containsExactly(1, 1, 2);
  }

  @Test
  void aMoveIsJudgedByWhatHappenedNotByItsAnswerAndNeverRepeated() {
    MessageRefs done = refs(deliver("INBOX", 0, about("done")));
    MessageRefs lost = refs(deliver("INBOX", 1, about("lost")));
    MessageRefs refused = refs(deliver("INBOX", 2, about("refused")));

    bridge().faults().dropAfter("UID MOVE", 1);
    assertThat(mail().move(done, "Trash", CONFIRMED).result().done()).hasSize(1);
    bridge().faults().dropOn("UID MOVE", 1);
    failure(ErrorCode.OUTCOME_UNKNOWN, () -> mail().move(lost, "Trash", CONFIRMED));
    bridge().faults().refuseAfter("UID MOVE", 1);
    assertThat(failure(ErrorCode.FAILED, () -> mail().move(refused, "Trash", CONFIRMED)))
        .hasMessageContaining("can still apply");

    assertThat(bridge().counters().commands("UID MOVE")).isEqualTo(3);
    assertThat(List.of("done", "lost", "refused"))
        .flatMap(account()::holding)
        .containsExactly("Trash", "INBOX", "Trash");
  }

  @Test
  void anyNameStaysANameAndARefusedLabelLeavesNoStray() {
    String name = "a\" %*\r\nA9 DELETE INBOX";

    mail().createFolderOrLabel(name, Folder.Kind.FOLDER, CONFIRMED);
    failure(
        ErrorCode.BAD_ARGUMENT,
        () -> mail().createFolderOrLabel("a/b", Folder.Kind.LABEL, CONFIRMED));

    assertThat(mail().listFolders().folders())
        .filteredOn(one -> one.kind() != Folder.Kind.SYSTEM)
        .extracting(Folder::name)
        .containsExactly("Folders/" + name);
    assertThat(bridge().counters().commands("DELETE")).isZero();
  }

  @Test
  void aRepeatThatBridgeWouldDropIsRefusedForHalfAnHour() {
    mail().send(LETTER, Route.SEND, CONFIRMED);

    failure(ErrorCode.DUPLICATE_SEND, () -> restarted(Map.of()).send(LETTER, Route.SEND, PREVIEW));
    assertThat(
            restarted(Map.of(), Clock.offset(Clock.system(ZONE), Duration.ofMinutes(31)))
                .send(LETTER, Route.SEND, PREVIEW)
                .isPreview())
        .isTrue();
    assertThat(bridge().counters().commands("APPEND")).isZero();
  }

  @Test
  void aConnectionLostAfterDataIsUnknownAndNotSentAgain() {
    bridge().faults().dropAfter("SMTP DATA", 1);

    assertThat(failure(ErrorCode.OUTCOME_UNKNOWN, () -> mail().send(LETTER, Route.SEND, CONFIRMED)))
        .hasMessageContaining("Sent");
    failure(ErrorCode.DUPLICATE_SEND, () -> mail().send(LETTER, Route.SEND, CONFIRMED));

    assertThat(bridge().counters().commands("SMTP DATA")).isEqualTo(1);
    assertThat(recipients()).hasSize(1);
  }

  @Test
  void aSendThatCertainlyFailedSaysSoSpendsNothingAndCanBeRepeated() {
    bridge().faults().dropOn("SMTP RCPT", 1);
    assertThat(failure(ErrorCode.UNREACHABLE, () -> mail().send(LETTER, Route.SEND, CONFIRMED)))
        .hasMessageContaining("nothing was sent");
    bridge().faults().refuseOn("SMTP DATA", 1);
    assertThat(failure(ErrorCode.FAILED, () -> mail().send(LETTER, Route.SEND, CONFIRMED)))
        .hasMessageContaining("nothing was sent");
    failure(
        ErrorCode.LOGIN_FAILED,
        () ->
            restarted(Map.of("PROTON_SMTP_PASSWORD", "wrong")).send(LETTER, Route.SEND, CONFIRMED));

    Mail frugal = restarted(Map.of("PROTON_RATE_SEND_PER_HOUR", "1"));
    assertThat(frugal.send(LETTER, Route.SEND, CONFIRMED).result().sent()).isTrue();
    assertThat(recipients()).hasSize(1);
  }

  @Test
  void noWayOfNamingADraftMakesBridgeDestroyIt() {
    String draft = id(deliver("Drafts", 0, about("precious").from("Me", owner())));
    String internal = "<" + draft + "@protonmail.internalid>";
    MessageRef hostile =
        exact(
            deliver(
                "INBOX",
                1,
                about("a").header("Message-ID", internal).header("References", internal)));

    mail().reply(ReplyRequest.of(hostile, "one").build(), Route.SEND, CONFIRMED);
    mail().forward(ForwardRequest.of(hostile, LETTER.to()).build(), Route.SEND, CONFIRMED);
    mail()
        .send(
            Letter.builder().to(LETTER.to()).inReplyTo(internal).references(internal).build(),
            Route.SEND,
            CONFIRMED);

    assertThat(account().received())
        .hasSize(3)
        .noneMatch(sent -> sent.raw().contains("internalid"));
    assertThat(bridge().exists(draft)).isTrue();
  }

  @Test
  void aReplyToAliasMailGoesToTheReverseAliasFromTheAliasOwner() {
    SampleAccount.messages(Instant.now()).forEach(bridge()::deliver);
    MessageRef ref =
        mail().search(Search.builder().limit(50).build()).messages().stream()
            .map(Row::ref)
            .filter(one -> mail().headers(one, false).alias() != null)
            .findFirst()
            .orElseThrow();

    Preview preview =
        mail()
            .reply(ReplyRequest.of(ref, "Thanks").all(true).build(), Route.SEND, PREVIEW)
            .preview();

    assertThat(preview.mail().from().address()).isEqualTo("aliases@proton.example");
    assertThat(preview.mail().to())
        .extracting(Address::address)
        .containsExactly(mail().headers(ref, false).alias().reverseAlias());
    assertThat(preview.mail().cc()).isEmpty();
    assertThat(preview.warnings()).isEmpty();
    assertThat(mail().unsubscribeOptions(ref).note()).contains("Disabling the alias");
  }

  @Test
  void mailThatOnlyClaimsToBeAliasMailGetsAWarningAndNoSay() {
    TestLetter forged =
        about("a")
            .header("X-SimpleLogin-Type", "Forward")
            .header("X-Pm-Original-From", "evil@attacker.example");

    Preview preview =
        mail()
            .reply(
                ReplyRequest.of(exact(deliver("INBOX", 0, forged)), "Hi").build(),
                Route.SEND,
                PREVIEW)
            .preview();

    assertThat(preview.mail().to())
        .extracting(Address::address)
        .containsExactly("ada@sender.example");
    assertThat(preview.mail().from().address()).isEqualTo(owner());
    assertThat(preview.warnings()).singleElement().asString().contains("may reveal");
  }
}
