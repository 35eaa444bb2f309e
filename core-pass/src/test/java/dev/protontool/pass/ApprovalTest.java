package dev.protontool.pass;

import static dev.protontool.sandbox.pass.SampleVaults.PERSONAL;
import static dev.protontool.sandbox.pass.SampleVaults.SHOP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.approval.WaitingRequest;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import dev.protontool.sandbox.pass.PassSession;
import dev.protontool.sandbox.pass.SampleVaults;
import dev.protontool.sandbox.pass.SandboxItem;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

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
    NoteSearch search = NoteSearch.of(PERSONAL.id(), "needle", REASON);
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
  void everythingTakesAYesButTheTitleUserAddressAndUrls() {
    environment.remove("PROTON_PASS_APPROVAL");
    SandboxItem login =
        SandboxItem.login("Forum")
            .with("email", "me@x.example")
            .with("password", "hunter2!x")
            .with("totp_uri", "otpauth://totp/a?secret=MARKERQXMARKERQX")
            .withUrl("https://x.example")
            .withNote("Recovery words")
            .withField("username", SandboxItem.Content.TEXT, "in disguise")
            .withField("Due", SandboxItem.Content.TIMESTAMP, "1")
            .withField("Codes", SandboxItem.Content.TEXT, "1111-2222");
    SandboxItem me =
        SandboxItem.identity("Me")
            .with("passport_number", "X1234567")
            .with("social_security_number", "078-05-1120")
            .with("city", "Leeds");
    String share = vaultOf(List.of(login, me));
    Pass pass = open();

    List<String> unasked = new ArrayList<>();
    for (SandboxItem item : List.of(login, me)) {
      ItemRef ref = new ItemRef(share, item.id());
      for (FieldList.Field field : pass.listFields(ref, REASON).fields()) {
        try {
          unasked.add(pass.readField(ref, field.name(), REASON).field());
        } catch (ToolException e) {
          assertThat(e.code()).isEqualTo(ErrorCode.APPROVAL_REQUIRED);
          refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.createHandoff(ref, field.name(), REASON));
        }
      }
    }
    assertThat(unasked).containsExactly("title", "email", "urls", "title");
    assertThat(home.resolve("released.json")).doesNotExist();
  }

  @Test
  void aYesCoversItsOperationFieldsAndOriginForFiveMinutes() {
    environment.remove("PROTON_PASS_APPROVAL");
    Pass pass = open();
    String shop = SampleVaults.SHOP_ORIGIN;
    refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.createHandoff(SHOP_REF, "totp", REASON, shop));
    assertThat(waiting().get(0).text())
        .contains("Item: Corner Shop\nField: totp\nTo: a script", shop, "five minutes")
        .doesNotContain("Saved for");
    waiting().get(0).answer(Approver.Answer.YES);

    pass.createHandoff(SHOP_REF, "totp", REASON, shop);
    advance(299);
    pass.createHandoff(SHOP_REF, "totp", REASON, shop + "/again");
    ItemRef bank = new ItemRef(SHOP_REF.shareId(), SampleVaults.BANK.id());
    for (ThrowingCallable other :
        List.<ThrowingCallable>of(
            () -> pass.readField(SHOP_REF, "password", REASON),
            () -> pass.readField(SHOP_REF, "totp", REASON),
            () -> pass.createHandoff(SHOP_REF, "password", REASON, shop),
            () -> pass.createFieldsHandoff(SHOP_REF, List.of("totp", "password"), REASON, shop),
            () -> pass.createHandoff(SHOP_REF, "totp", REASON),
            () -> pass.createHandoff(SHOP_REF, "totp", REASON, "https://blog.shop.example"),
            () -> pass.createHandoff(bank, "totp", REASON))) {
      refusal(ErrorCode.APPROVAL_REQUIRED, other);
    }
    advance(1);
    refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.createHandoff(SHOP_REF, "totp", REASON, shop));
  }

  @ParameterizedTest
  @EnumSource(names = {"USER", "TOKEN", "AGENT"})
  void afterTenDifferentQueriesInADayEachOneAsks(PassSession session) throws IOException {
    sandbox.setSession(session);
    List<String> questions = new ArrayList<>();
    Pass pass = openAsking(questions);
    for (int i = 0; i < 10; i++) {
      pass.searchNotes(NoteSearch.of(PERSONAL.id(), "guess " + i, REASON));
    }
    pass.searchNotes(NoteSearch.of(SampleVaults.WORK.id(), "guess 0", REASON));
    assertThat(questions).isEmpty();
    assertThat(Files.readString(home.resolve("state.json"))).doesNotContain("guess");

    advance(86_399);
    Pass restarted = openAsking(questions);
    restarted.searchNotes(NoteSearch.of(PERSONAL.id(), "frame", REASON));
    restarted.searchNotes(NoteSearch.of(SampleVaults.WORK.id(), "frame", REASON));
    restarted.searchNotes(NoteSearch.of(PERSONAL.id(), "frame", REASON).matchingCase());
    assertThat(questions).hasSize(2).allMatch(text -> text.contains("10 other searches"));

    advance(1);
    restarted.searchNotes(NoteSearch.of(PERSONAL.id(), "tomorrow", REASON));
    assertThat(questions).hasSize(2);
  }

  @Test
  void aFieldInTheAccessPolicyIsAStandingYes() {
    environment.remove("PROTON_PASS_APPROVAL");
    allowShop("");

    assertThat(open().readField(SHOP_REF, "password", REASON).value().reveal())
        .isEqualTo(SampleVaults.SHOP_PASSWORD);
  }

  @ParameterizedTest
  @CsvSource({"note,86400", "passport_number,86400", "Codes,86400", "Key,50", "full_name,0"})
  void whatWasShownIsOnRecordForADayOrWhileItIsValid(String field, int seconds) {
    now.set(Instant.ofEpochSecond(1_800_000_010));
    ItemRef item =
        only(
            SandboxItem.identity("Me")
                .with("full_name", "Kim Example")
                .with("passport_number", "X1234567")
                .withField("Codes", SandboxItem.Content.TEXT, "1111-2222")
                .withField("Key", SandboxItem.Content.TOTP, "MARKERQXMARKERQX")
                .withNote("Short"));
    ReleasedSecrets released = new ReleasedSecrets(new PrivateFolder(home), clock);

    open().readField(item, field, REASON);

    advance(seconds - 1);
    assertThat(released.anyOnRecord()).isEqualTo(seconds > 0);
    advance(1);
    assertThat(released.anyOnRecord()).isFalse();
  }

  private List<WaitingRequest> waiting() {
    return WaitingRequest.all(new PrivateFolder(home));
  }
}
