package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.Progress;
import dev.protontool.sandbox.SandboxMessage;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CautionTest extends SandboxFixture {
  private int minute;

  @BeforeEach
  void knowSomePeople() {
    deliver(
        "Sent",
        minute++,
        about("Hi")
            .from("Kim Lee", owner())
            .header(
                "To",
                "Maria Lopez <maria@acme.example>, jo@brightside.example, Jo Park <jo@gmail.com>, Customer Service <anna@shop.example>"));
    deliver("INBOX", minute++, about("Statement").from("Bank", "post@modernbank.example"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Accounts|pay@acrne.example|domain acrne.example looks like acme.example",
        "Accounts|news@login.xn--cme-5cd.example|looks like acme.example",
        "Accounts|news@brightsde.example|looks like brightside.example",
        "Accounts|maria@acme.test|looks like acme.example",
        "Bank|post@rnodernbank.example|looks like modernbank.example",
        "Lopez, María|ml77@mail.example|name of maria@acme.example",
        "Jo Park|jo.park2@gmail.com|name of jo@gmail.com",
        "Kim Lee|ceo@mail.example|name of me@proton.example"
      })
  void anImpostorHasACautionWhereverItIsShownEvenIfItPosesAsAList(
      String name, String address, String caution) {
    mail().poll(Poll.of("INBOX"));
    MessageRef ref = arrives(about("Pay now").from(name, address).header("List-Id", "<a.example>"));

    assertThat(
            Arrays.asList(
                mail().search(Search.builder().build()).messages().get(0).caution(),
                mail().poll(Poll.of("INBOX")).messages().get(0).caution(),
                mail().findThread(ref, false).messages().get(0).caution(),
                mail().readMessage(ref).row().caution(),
                mail().headers(ref, false).caution()))
        .allSatisfy(found -> assertThat(found).contains(caution));
    assertThat(cautions()).hasSize(1);
  }

  @Test
  void honestMailHasNone() {
    arrives(about("a").from("Maria Lopez", "Maria+x@acme.example"));
    arrives(about("b").from("Maria Lopez", "m.lopez@eu.acme.example"));
    arrives(about("c").from("Maria", "maria@other.example"));
    arrives(about("d").from("Sam Poe", "sam@mail.com"));
    arrives(about("e").from("Customer Service", "help@other.example"));
    arrives(about("f").from("Bank", "post@modernbank.test"));
    arrives(bulk("Shop", "shop@shop.de"));
    arrives(bulk("Bright", "news@brightside2.example"));
    arrives(
        bulk("Maria Lopez", "notifications@forge.example")
            .header("Reply-To", "reply+a1@reply.forge.example"));

    assertThat(cautions()).isEmpty();
  }

  @Test
  void whatListsMayDoIsSuspectInOtherMail() {
    arrives(about("a").from("Shop", "shop@shop.de"));
    arrives(about("b").from("Maria Lopez", "notifications@forge.example"));
    arrives(
        about("c")
            .from("Maria Lopez", "maria@acme.example")
            .header("Reply-To", "maria@acrne.example"));

    assertThat(cautions())
        .hasSize(3)
        .first()
        .asString()
        .startsWith("The Reply-To domain acrne.example");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "false|Visit <b>bank.example</b> now|https://evil.example/x|reads as bank.example, but leads to evil.example",
        "false|https://bank.example|https://bank.example@evil.example/|leads to evil.example",
        "false|bank.example|https://evil.example/?u=https://bank.example/|leads to evil.example",
        "false|bank.example|https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fbank.example%2F&d=1|",
        "false|www.bank.example|https://login.bank.example/|",
        "false|report.pdf, Node.js and v1.2|https://files.example/1|",
        "true|www.paper.example or times.example|https://click.counter.example/1|",
        "true|paper.example/login|https://click.counter.example/1|",
        "true|https://bank.example/login|https://evil.example/|leads to evil.example",
        "true|acme.example|https://evil.example/|leads to evil.example"
      })
  void aLinkThatNamesAnotherHostHasOneWhenRead(
      boolean newsletter, String words, String target, String caution) {
    TestLetter letter = newsletter ? bulk("Paper", "news@paper.example") : about("Note");

    String found =
        mail()
            .readMessage(arrives(letter.html("<a href='%s'>%s</a>".formatted(target, words))))
            .row()
            .caution();

    if (caution == null) {
      assertThat(found).isNull();
    } else {
      assertThat(found).contains(caution);
    }
  }

  @Test
  void rowsKnowTheNewestOfSentAndHeadersKnowAllOfIt() {
    for (int n = 0; n < 1000; n++) {
      bridge()
          .deliver(
              SandboxMessage.of(
                  "Sent",
                  START.plusSeconds(600 + n),
                  about("Later")
                      .from("Me", owner())
                      .header("To", "Bo Ek <bo@club.example>")
                      .bytes()));
    }
    bridge().resync();
    MessageRef old = arrives(about("a").from("Accounts", "pay@acrne.example"));
    arrives(about("b").from("Bo Ek", "bo@other.example"));

    assertThat(cautions()).singleElement().asString().contains("bo@club.example");
    assertThat(mail().headers(old, false).caution()).contains("acme.example");
  }

  @Test
  void sentIsReadWhileALargeInboxIsListed() {
    byte[] old = about("Old").bytes();
    for (int second = 1; second <= 7500; second++) {
      bridge().deliver(SandboxMessage.of("INBOX", START.minusSeconds(second), old));
    }
    arrives(about("Pay now").from("Accounts", "pay@acrne.example"));
    Progress untilSentIsRead =
        (done, total, what) -> {
          while (bridge().counters().envelopesSent() == 0) {
            assertThat(Thread.interrupted()).as("the test has timed out").isFalse();
            LockSupport.parkNanos(1_000_000);
          }
        };

    assertThat(mail().withProgress(untilSentIsRead).search(Search.builder().build()).messages())
        .first()
        .extracting(Row::caution)
        .asString()
        .contains("looks like acme.example");
  }

  @Test
  void mailThatIsSentBetweenTwoCallsCountsInTheSecond() {
    arrives(about("Pay now").from("Accounts", "pay@harbourvew.example"));
    assertThat(cautions()).isEmpty();

    deliver("Sent", minute++, about("Hi").header("To", "al@harbourview.example"));

    assertThat(cautions()).singleElement().asString().contains("harbourview.example");
  }

  private static TestLetter bulk(String name, String address) {
    return about("News").from(name, address).header("List-Unsubscribe", "<https://a.example>");
  }

  private MessageRef arrives(TestLetter letter) {
    return ref(deliver("INBOX", minute++, letter));
  }

  private List<String> cautions() {
    return mail().search(Search.builder().build()).messages().stream()
        .map(Row::caution)
        .filter(Objects::nonNull)
        .toList();
  }
}
