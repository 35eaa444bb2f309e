package dev.protontool.pass;

import static dev.protontool.sandbox.pass.SampleVaults.PERSONAL;
import static dev.protontool.sandbox.pass.SampleVaults.SHOP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.shared.approval.WaitingRequest;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import dev.protontool.sandbox.pass.SampleVaults;
import dev.protontool.sandbox.pass.SandboxItem;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApprovalTest extends PassFixture {
  @Test
  void theOwnerIsShownTheRealTitleAndApprovesOneReadOfOneField() {
    environment.put("PROTON_PASS_APPROVAL", "all");
    Pass pass = open();

    refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.readField(SHOP_REF, "username", REASON));
    assertThat(waiting().get(0).text())
        .contains("Item: " + SHOP.title() + "\n", "Field: username\n", REASON);
    waiting().get(0).answer(Approver.Answer.YES);

    refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.readField(SHOP_REF, "password", REASON));
    refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.createHandoff(SHOP_REF, "username", REASON));
    assertThat(pass.readField(SHOP_REF, "username", REASON).value().reveal()).isNotEmpty();
    refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.readField(SHOP_REF, "username", REASON));
  }

  @Test
  void aNoteSearchShowsItsQueryToTheOwnerButNotToTheLog() {
    environment.put("PROTON_PASS_APPROVAL", "all");
    NoteSearch search = new NoteSearch(PERSONAL.id(), "needle", REASON, "active", null, 10);
    Pass pass = open();

    refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.searchNotes(search));

    assertThat(waiting().get(0).text()).contains("Text: needle");
    assertThat(home.resolve("audit.log"))
        .content(UTF_8)
        .contains("approval_required")
        .doesNotContain("needle");
  }

  @Test
  void onlyASecretThatWasShownLeavesAFingerprint() {
    Pass pass = open();

    pass.readField(SHOP_REF, "username", REASON);
    pass.createHandoff(SHOP_REF, "password", REASON);
    assertThat(home.resolve("released.json")).doesNotExist();

    String password = pass.readField(SHOP_REF, "password", REASON).value().reveal();
    assertThat(home.resolve("released.json"))
        .content(UTF_8)
        .contains("digest")
        .doesNotContain(password);
  }

  @Test
  void byDefaultEverySecretTakesAYesAndPlainTextNone() {
    environment.remove("PROTON_PASS_APPROVAL");
    ItemRef item =
        only(
            SandboxItem.login("Forum")
                .with("email", "me@x.example")
                .with("password", "hunter2!x")
                .with("totp_uri", "otpauth://totp/a?secret=MARKERQXMARKERQX")
                .withNote("Recovery words")
                .withField("username", SandboxItem.Content.HIDDEN, "in disguise")
                .withField("Motto", SandboxItem.Content.TEXT, "Plain"));
    Pass pass = open();

    for (String secret : List.of("password", "totp", "note", "username")) {
      refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.readField(item, secret, REASON));
      refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.createHandoff(item, secret, REASON));
    }
    assertThat(pass.readField(item, "email", REASON).value().reveal()).isEqualTo("me@x.example");
    assertThat(pass.readField(item, "Motto", REASON).value().reveal()).isEqualTo("Plain");
    assertThat(home.resolve("released.json")).doesNotExist();
  }

  @Test
  void oneYesCoversOneItemForFiveMinutes() {
    environment.remove("PROTON_PASS_APPROVAL");
    Pass pass = open();
    refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.createHandoff(SHOP_REF, "password", REASON));
    assertThat(waiting().get(0).text()).contains("five minutes");
    waiting().get(0).answer(Approver.Answer.YES);

    pass.createHandoff(SHOP_REF, "password", REASON);
    advance(299);
    assertThat(pass.readField(SHOP_REF, "totp", REASON).value().reveal()).matches("\\d{6}");
    refusal(
        ErrorCode.APPROVAL_REQUIRED,
        () ->
            pass.readField(
                new ItemRef(SHOP_REF.shareId(), SampleVaults.BANK.id()), "password", REASON));
    advance(1);
    refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.readField(SHOP_REF, "password", REASON));
  }

  @Test
  void aFieldInTheAccessPolicyIsAStandingYes() {
    environment.remove("PROTON_PASS_APPROVAL");
    allowShop("");

    assertThat(open().readField(SHOP_REF, "password", REASON).value().reveal())
        .isEqualTo(SampleVaults.SHOP_PASSWORD);
  }

  @ParameterizedTest
  @ValueSource(strings = {"note", "totp"})
  void aNoteOrCodeThatWasShownIsOnRecord(String field) {
    ItemRef item =
        only(
            SandboxItem.login("Forum")
                .with("totp_uri", "otpauth://totp/a?secret=MARKERQXMARKERQX")
                .withNote("Short"));

    open().readField(item, field, REASON);

    assertThat(new ReleasedSecrets(new PrivateFolder(home), Clock.systemUTC()).anyOnRecord())
        .isTrue();
  }

  private List<WaitingRequest> waiting() {
    return WaitingRequest.all(new PrivateFolder(home));
  }
}
