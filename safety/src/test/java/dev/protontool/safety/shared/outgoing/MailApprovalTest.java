package dev.protontool.safety.shared.outgoing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Approver;
import dev.protontool.safety.Approver.Answer;
import dev.protontool.safety.Approver.Question;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Secret;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import java.net.IDN;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a person is asked about, and what they are told. */
class MailApprovalTest extends OutgoingFixture {
  private final List<Question> asked = new ArrayList<>();
  private Answer answer = Answer.YES;

  @BeforeEach
  void listen() {
    environment.put("PROTON_ALLOWED_RECIPIENTS", "listed@x.example");
    approver =
        Approver.of(
            question -> {
              asked.add(question);
              return CompletableFuture.completedFuture(answer);
            });
  }

  @ParameterizedTest
  @CsvSource({
    "'',false,old.friend new", "'',true,listed old.friend new",
    "New-Recipients,false,new", "new-recipients,true,listed old.friend new",
    "all,false,me listed old.friend new", "off,true,''"
  })
  void eachScopeAsksAboutItsRecipients(String scope, boolean secretOut, String expected) {
    environment.put("PROTON_APPROVAL", scope);
    if (secretOut) {
      release("123456");
    }

    assertThat(
            Stream.of("me@proton.example", "listed@x.example", WRITTEN_TO, "new@x.example")
                .filter(to -> isAsked(new Mail(to, "Hi")))
                .map(to -> to.substring(0, to.indexOf('@')))
                .collect(Collectors.joining(" ")))
        .isEqualTo(expected);
    assertThat(sent).hasSize(4);
  }

  @Test
  void aSecretIsOnRecordForADay() {
    release("123456");
    assertThat(isAsked(new Mail("listed@x.example", "Hi"))).isTrue();
    assertThat(asked.get(0).text()).contains("has seen a secret");
    assertThat(asked.get(0).offer()).isNull();
    clock.advance(Duration.ofHours(24));
    assertThat(isAsked(new Mail("listed@x.example", "Hi"))).isFalse();
  }

  @Test
  void aCodeCountsOnlyWhileItIsValidAndShortensNoOtherSecretsDay() {
    ReleasedSecrets released = new ReleasedSecrets(settings().sharedHome(), clock);
    released.remember(new Secret("123456"), Duration.ofSeconds(60));
    assertThat(isAsked(new Mail("listed@x.example", "One"))).isTrue();
    clock.advance(Duration.ofSeconds(60));
    assertThat(isAsked(new Mail("listed@x.example", "Two"))).isFalse();

    release("12345678");
    released.remember(new Secret("12345678"), Duration.ofSeconds(60));
    clock.advance(Duration.ofHours(23));
    assertThat(isAsked(new Mail("listed@x.example", "Three"))).isTrue();
    refusal(ErrorCode.SECRET_IN_MESSAGE, new Mail("listed@x.example", "12345678")::send);
  }

  @Test
  void onlyATickRemembersAndOnlyThatTag() {
    assertThat(isAsked(new Mail("reply+mine@forge.example", "One"))).isTrue();
    answer = Answer.YES_AND_REMEMBER;
    assertThat(isAsked(new Mail("reply+mine@forge.example", "Two"))).isTrue();
    restart();
    answer = Answer.YES;

    assertThat(isAsked(new Mail("Reply+mine@forge.example", "Three"))).isFalse();
    assertThat(isAsked(new Mail("reply+theirs@forge.example", "Four"))).isTrue();
    assertThat(folder.resolve("home/audit.log")).content(UTF_8).contains("\"tool\":\"allow\"");
  }

  @Test
  void knowingAnAddressAllowsNoTagOfIt() {
    environment.put("PROTON_APPROVAL", "new-recipients");
    answer = Answer.YES_AND_REMEMBER;
    assertThat(isAsked(new Mail("support@desk.example", "One"))).isTrue();
    assertThat(isAsked(new Mail("support@desk.example", "Two"))).isFalse();

    assertThat(List.of("support+9@desk.example", "listed+9@x.example", "old.friend+9@x.example"))
        .allMatch(tagged -> isAsked(new Mail(tagged, "Three")));
  }

  @Test
  void aPlantedAddressGoesToThePersonWithAWarningUnlessNobodyIsAsked() {
    read("write to planted@x.example");
    Mail draft = new Mail("planted@x.example", "Hi");
    draft.effect = Effect.REDRAFT;

    assertThat(isAsked(new Mail("planted@x.example", "Hi"))).isTrue();
    assertThat(refusal(ErrorCode.RECIPIENT_BLOCKED, draft::send)).contains("sending it instead");
    draft.ownersDraft = true;
    assertThat(isAsked(draft)).isTrue();
    assertThat(asked)
        .allSatisfy(one -> assertThat(one.text()).contains("may have planted planted@x.example"));
  }

  @Test
  void neitherAPreviewNorANewDraftAsks() {
    Mail draft = new Mail("new@x.example", "Hi");
    draft.effect = Effect.DRAFT;

    assertThat(isAsked(draft)).isFalse();
    assertThat(new Mail("new@x.example", "Hi").submit(Intent.PREVIEW)).isEqualTo("previewed");
    assertThat(asked).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "northbank.example,",
    "mail.northbank.example,",
    "southbank.example,",
    "y.example,",
    "n0rthbank.example,northbank",
    "north-bank.example,northbank",
    "nortbank.example,northbank",
    "nrothbank.example,northbank",
    "northbank.test,northbank",
    "northbank.example.evil.test,northbank",
    "nоrthbаnk.example,northbank",
    "pröton.example,proton",
    "protom.example,proton",
    "suplier.example,supplier",
    "supplier.example,"
  })
  void aDomainThatLooksLikeAKnownOneIsNamed(String domain, String known) {
    isAsked(new Mail("new@" + IDN.toASCII(domain), "Hi"));

    if (known == null) {
      assertThat(asked.get(0).text()).doesNotContain("looks like");
    } else {
      assertThat(asked.get(0).text()).contains("looks like " + known + ".example");
    }
  }

  private boolean isAsked(Mail mail) {
    int before = asked.size();
    mail.send();
    return asked.size() > before;
  }
}
