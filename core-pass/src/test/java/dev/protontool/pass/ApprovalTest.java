package dev.protontool.pass;

import static dev.protontool.sandbox.pass.SampleVaults.PERSONAL;
import static dev.protontool.sandbox.pass.SampleVaults.SHOP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.internal.approval.WaitingRequest;
import dev.protontool.safety.internal.files.PrivateFolder;
import java.util.List;
import org.junit.jupiter.api.Test;

class ApprovalTest extends PassFixture {
  @Test
  void theOwnerIsShownTheRealTitleAndApprovesOneReadOfOneField() {
    environment.put("PROTON_PASS_APPROVAL", "all");
    Pass pass = open();

    refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.readField(SHOP_REF, "username", REASON));
    assertThat(waiting().get(0).text())
        .contains("Item: " + SHOP.title() + "\n", "Field: username\n", REASON);
    waiting().get(0).answer(true);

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

  private List<WaitingRequest> waiting() {
    return WaitingRequest.all(new PrivateFolder(home));
  }
}
