package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadAheadTest extends SandboxFixture {
  @BeforeEach
  void fill() {
    for (int i = 0; i < 30; i++) {
      deliver(i % 2 == 0 ? "INBOX" : "Archive", i, about("Hay " + i).text("Only straw here."));
    }
    deliver(account().folder("Private"), 40, about("Secret").text("Not to be fetched."));
  }

  @Test
  void afterTheFirstCallAndNeverBeforeItVisibleMailIsFetched() throws InterruptedException {
    Mail mail = restarted(Map.of("PROTON_HIDDEN_FOLDERS", "Private"));
    mail.readAhead();
    awaitRest();
    assertThat(bridge().counters().commands()).isZero();

    mail.listFolders();
    awaitRest();
    assertThat(bridge().counters().wholeMessageLoads()).isEqualTo(30);

    bridge().counters().reset();
    assertThat(mail.search(Search.builder().query("needle").build()).total()).isZero();
    assertThat(bridge().counters().wholeMessageLoads() + bridge().counters().envelopesSent())
        .isZero();
  }

  @Test
  void aPageThatASearchOnlySkimmedIsReadInFull() throws InterruptedException {
    deliver("INBOX", 50, about("Page").html("<p>A needle</p>"));
    Mail mail = restarted(Map.of());
    mail.readAhead();
    mail.search(Search.builder().query("thimble").build());
    awaitRest();

    bridge().counters().reset();
    assertThat(mail.search(Search.builder().query("needle").build()).total()).isEqualTo(1);
    assertThat(bridge().counters().wholeMessageLoads()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"PROTON_READ_AHEAD", "PROTON_CACHE_MB"})
  void itCanBeTurnedOff(String setting) throws InterruptedException {
    Mail mail = restarted(Map.of(setting, "0"));
    mail.readAhead();
    mail.listFolders();
    awaitRest();
    assertThat(bridge().counters().commands("EXAMINE")).isZero();
  }

  @Test
  void aRefusedLoginIsNotTriedAgainUnasked() throws InterruptedException {
    Mail mail = restarted(Map.of("PROTON_BRIDGE_PASSWORD", "wrong"));
    mail.readAhead();
    failure(ErrorCode.LOGIN_FAILED, mail::listFolders);
    awaitRest();
    assertThat(bridge().counters().commands("LOGIN")).isEqualTo(1);
  }

  @Test
  void aLongListingOnTwoConnectionsHoldsEachMessageOnce() {
    byte[] raw = about("Many").bytes();
    try (SandboxBridge large =
        SandboxBridge.start(
            IntStream.range(0, 10_500)
                .mapToObj(i -> SandboxMessage.of("INBOX", START.plusSeconds(i), raw))
                .toList())) {
      assertThat(
              restarted(large.environment())
                  .search(Search.builder().subject("many").build())
                  .total())
          .isEqualTo(10_500);
      assertThat(large.counters().envelopesSent()).isEqualTo(10_500);
    }
  }

  private static void awaitRest() throws InterruptedException {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().equals("read-ahead")) {
        thread.join();
      }
    }
  }
}
