package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.mail.servers.TestEvent;
import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Json;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The owner's other addresses and accounts, with default approval. */
class OwnAddressesTest extends SandboxFixture {
  private static final String SECOND = "work@proton.example";

  private final List<String> asked = new CopyOnWriteArrayList<>();
  private final Approver agreeing =
      Approver.of(
          question -> {
            asked.add(question.text());
            return CompletableFuture.completedFuture(Approver.Answer.YES);
          });

  @Test
  void aReplyComesFromTheAddressThatWasWrittenToOnceSentShowsItInUse() {
    Mail mail = asking("ada@sender.example,bob@x.example");
    ReplyRequest toAll =
        ReplyRequest.of(
                exact(
                    deliver(
                        "INBOX",
                        1,
                        about("Plan").header("To", "Work+x@proton.example, bob@x.example"))),
                "Yes")
            .all(true)
            .build();
    assertThat(Json.of(mail.reply(toAll, Route.SEND, Intent.PREVIEW).shown()))
        .contains("\"from\":\"" + owner());

    deliver("Sent", -1, about("Imported").from("Me", SECOND).header("X-Pm-Origin", "import"));
    assertThat(Json.of(mail.reply(toAll, Route.SEND, Intent.PREVIEW).shown()))
        .contains("\"from\":\"" + owner())
        .doesNotContain("Work+x");

    deliver("Sent", 0, about("Earlier").from("Me", SECOND).header("To", "kim@x.example"));
    mail.sendDraft(
        mail.reply(toAll, Route.DRAFTS, Intent.CONFIRMED).result().draft(), Intent.CONFIRMED);

    assertThat(bridge().deliveries())
        .singleElement()
        .returns(SECOND, SandboxBridge.Delivery::sender)
        .returns(
            List.of("ada@sender.example", "bob@x.example"), SandboxBridge.Delivery::recipients);
    assertThat(asked).isEmpty();
  }

  @Test
  void beingInSentMakesAnAddressNeitherAFreeRecipientNorASenderOfOtherMail() {
    Mail mail = asking("");
    deliver("Sent", 0, about("Earlier").from("Me", SECOND).header("To", "kim@x.example"));
    Placed toFirst = deliver("INBOX", 1, about("Plan"));

    mail.send(Letter.builder().to(List.of(SECOND)).build(), Route.SEND, Intent.CONFIRMED);

    assertThat(asked).singleElement().asString().contains("To: " + SECOND);
    failure(
        ErrorCode.SENDER_NOT_ALLOWED,
        () ->
            mail.send(
                Letter.builder().to(List.of(owner())).fromAddress(SECOND).build(),
                Route.SEND,
                Intent.CONFIRMED));
    failure(
        ErrorCode.SENDER_NOT_ALLOWED,
        () ->
            mail.reply(
                ReplyRequest.of(exact(toFirst), "Yes").fromAddress(SECOND).build(),
                Route.SEND,
                Intent.CONFIRMED));
    // Or the assistant could make any sender one of the owner's addresses.
    assertThatThrownBy(() -> mail.move(refs(toFirst), "Sent", Intent.CONFIRMED))
        .isInstanceOf(ToolException.class);
  }

  @Test
  void aReceivedFileIsTakenFromTheNamedAccountAndAnotherAccountsAlwaysTakesAYes(
      @TempDir Path otherHome) {
    try (SandboxBridge other = SandboxBridge.start()) {
      deliver("INBOX", 0, about("Own").file("bill.csv", "own bill"));
      other.deliver(
          SandboxMessage.of("INBOX", START, about("Other").file("bill.csv", "other bill").bytes()));
      Map<String, String> environment = new HashMap<>(other.environment());
      environment.put("PROTON_TOOL_HOME", otherHome.toString());
      Mail home = restarted(Map.of(), agreeing, Clock.system(ZONE));
      try (Accounts both = Accounts.of(Map.of("home", home, "work", Mail.open(environment)))) {
        Function<String, Letter> with =
            entry -> Letter.builder().to(List.of(owner())).attachFrom(List.of(entry)).build();
        Function<String, String> sent =
            entry -> {
              MessageRef draft =
                  both.get("home")
                      .createDraft(with.apply(entry), Intent.CONFIRMED)
                      .result()
                      .draft();
              return home.readAttachment(draft, AttachmentChoice.DOCUMENTS).text();
            };
        long numbering = other.uidValidity("INBOX");

        assertThat(failure(ErrorCode.BAD_ARGUMENT, () -> sent.apply("INBOX/1/bill.csv")))
            .hasMessageContaining("several accounts");
        failure(ErrorCode.STALE_UID, () -> sent.apply("work:INBOX/1@" + (numbering + 1)));
        assertThat(sent.apply("HOME:INBOX/1/bill.csv")).contains("own bill");
        assertThat(asked).isEmpty();

        assertThat(sent.apply("work:INBOX/1@" + numbering + "/bill.csv")).contains("other bill");
        home.send(with.apply("work:INBOX/1"), Route.SEND, Intent.CONFIRMED);
        assertThat(asked)
            .hasSize(2)
            .allSatisfy(
                question ->
                    assertThat(question)
                        .contains("a file from your account work", "INBOX in account work"));
      }
    }
  }

  @Test
  void severalAccountsAreSearchedInOneOrder(@TempDir Path otherHome) {
    try (SandboxBridge other = SandboxBridge.start()) {
      deliver("INBOX", 0, about("a").text("x".repeat(3000)));
      other.deliver(
          SandboxMessage.of(
              "INBOX", START.plusSeconds(60), about("b").text("x".repeat(6000)).bytes()));
      deliver("INBOX", 2, about("c"));
      Map<String, String> environment = new HashMap<>(other.environment());
      environment.put("PROTON_TOOL_HOME", otherHome.toString());
      try (Accounts both =
          Accounts.of(Map.of("home", restarted(Map.of()), "work", Mail.open(environment)))) {
        Map.of(Search.Sort.OLDEST, "abc", Search.Sort.LARGEST, "bac")
            .forEach(
                (sort, expected) -> {
                  Search search = Search.builder().sort(sort).limit(2).build();
                  AccountsResult first = both.search(null, search, Progress.NONE);
                  AccountsResult rest =
                      both.search(null, search.continuing(first.nextCursor()), Progress.NONE);

                  assertThat(
                          Stream.concat(first.messages().stream(), rest.messages().stream())
                              .map(found -> found.row().subject())
                              .collect(Collectors.joining()))
                      .isEqualTo(expected);
                });
      }
    }
  }

  @Test
  void aListIsLeftAndAnInvitationAnsweredFromTheAddressThatGotIt() {
    deliver("Sent", 0, about("Earlier").from("Me", SECOND).header("To", "kim@x.example"));
    Placed news =
        deliver(
            "INBOX",
            1,
            about("News")
                .header("To", SECOND)
                .header("List-Unsubscribe", "<mailto:leave@list.example>"));
    Placed invitation =
        deliver(
            "INBOX",
            2,
            TestEvent.of("roof", "20260706T080000Z")
                .with("ATTENDEE:mailto:" + SECOND)
                .in(about("Roof").header("To", SECOND), "REQUEST"));
    Mail mail = asking("");

    mail.unsubscribe(exact(news), Route.SEND, Intent.CONFIRMED);
    mail.respondToInvite(
        InviteResponse.of(exact(invitation), InviteResponse.Answer.ACCEPT), Intent.CONFIRMED);

    assertThat(bridge().deliveries())
        .extracting(SandboxBridge.Delivery::sender)
        .containsExactly(SECOND, SECOND);
  }

  private Mail asking(String allowed) {
    return restarted(
        Map.of("PROTON_APPROVAL", "", "PROTON_ALLOWED_RECIPIENTS", allowed),
        agreeing,
        Clock.system(ZONE));
  }
}
