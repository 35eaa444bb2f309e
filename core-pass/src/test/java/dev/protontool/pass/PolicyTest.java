package dev.protontool.pass;

import static dev.protontool.sandbox.pass.SampleVaults.BANK;
import static dev.protontool.sandbox.pass.SampleVaults.PERSONAL;
import static dev.protontool.sandbox.pass.SampleVaults.WORK;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.protontool.safety.ErrorCode;
import dev.protontool.sandbox.pass.SampleVaults;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PolicyTest extends PassFixture {
  @Test
  void whatIsNotAllowedIsRefusedWithoutARun() {
    allowShop("");
    Pass pass = open();
    ItemRef bank = new ItemRef(PERSONAL.id(), BANK.id());
    Stream.<ThrowingCallable>of(
            () -> pass.readField(bank, "password", REASON),
            () -> pass.readField(new ItemRef(WORK.id(), SHOP_REF.itemId()), "password", REASON),
            () -> pass.readField(SHOP_REF, "Password", REASON),
            () -> pass.createHandoff(SHOP_REF, "totp", REASON),
            () -> pass.listFields(bank, REASON),
            () -> pass.listItems(ItemQuery.ALL.inShare(WORK.id())),
            () -> pass.searchNotes(NoteSearch.of(PERSONAL.id(), "key", REASON)))
        .forEach(call -> refusal(ErrorCode.POLICY_DENIED, call));
    assertThat(sandbox.calls()).isEmpty();
  }

  @Test
  void listingsAndErrorsShowOnlyWhatIsAllowed() {
    allowShop("");
    Pass pass = open();
    assertThat(pass.listVaults().vaults())
        .extracting(VaultList.Vault::name)
        .containsExactly("Personal");
    assertThat(pass.listShares().shares())
        .extracting(ShareList.Share::name)
        .containsExactly("Personal");
    assertThat(pass.listItems(ItemQuery.ALL).items())
        .extracting(ItemList.Item::ref)
        .containsExactly(SHOP_REF);
    assertThat(pass.listItems(ItemQuery.ALL.titled("Bank")).total()).isZero();
    assertThat(pass.listFields(SHOP_REF, REASON).fields())
        .extracting(FieldList.Field::name)
        .containsExactly("username", "password");
    assertThat(refusal(ErrorCode.NOT_FOUND, () -> pass.readField(SHOP_REF, "pin", REASON)))
        .contains("username")
        .doesNotContain("Recovery");
  }

  @Test
  void anEmptyListAllowsNothing() {
    environment.put("PROTON_PASS_ACCESS_POLICY", "{\"allowed_items\":[]}");
    assertThat(open().listItems(ItemQuery.ALL).items()).isEmpty();
    assertThat(open().listVaults().vaults()).isEmpty();
    refusal(ErrorCode.POLICY_DENIED, () -> open().readField(SHOP_REF, "password", REASON));
  }

  @Test
  void readsHandoffsAndFailuresShareOneLimitAndRefusalsSpendNothing() {
    allowShop(",\"max_reads_per_minute\":3");
    refusal(ErrorCode.POLICY_DENIED, () -> open().readField(SHOP_REF, "totp", REASON));
    open().listFields(SHOP_REF, REASON);
    open().readField(SHOP_REF, "password", REASON);
    advance(30);
    open().createHandoff(SHOP_REF, "password", REASON);
    refusal(ErrorCode.NOT_FOUND, () -> open().readField(SHOP_REF, "pin", REASON));
    sandbox.forgetCalls();
    refusal(ErrorCode.RATE_LIMITED, () -> open().readField(SHOP_REF, "password", REASON));
    assertThat(sandbox.calls()).isEmpty();

    advance(31);
    assertThat(open().readField(SHOP_REF, "username", REASON).value().reveal()).isEqualTo("kim");
    refusal(ErrorCode.RATE_LIMITED, () -> open().createHandoff(SHOP_REF, "password", REASON));
  }

  @Test
  void afterExpiryOnlyTheStatusAndAReleaseWork() {
    expireIn(10);
    Pass pass = open();
    Handoff receipt = pass.createHandoff(SHOP_REF, "password", REASON);
    assertThat(receipt.expiresAt()).isEqualTo(now.get().plusSeconds(10));
    advance(10);
    sandbox.forgetCalls();
    Stream.<ThrowingCallable>of(
            pass::listVaults,
            pass::listShares,
            () -> pass.listItems(ItemQuery.ALL),
            () -> pass.listFields(SHOP_REF, REASON),
            () -> pass.readField(SHOP_REF, "password", REASON))
        .forEach(call -> refusal(ErrorCode.POLICY_EXPIRED, call));
    assertThat(sandbox.calls()).isEmpty();
    assertThat(pass.sessionStatus().authenticated()).isTrue();
    assertThat(pass.releaseHandoff(receipt.handoffId()).released()).isFalse();
    assertThat(handoffs).isEmptyDirectory();
  }

  @Test
  void aPolicyThatExpiresBeforeTheCallsTurnStopsTheRun() {
    expireIn(10);
    sandbox.duringEachCall(version -> advance(10));
    refusal(ErrorCode.POLICY_EXPIRED, () -> open().readField(SHOP_REF, "password", REASON));
    assertThat(sandbox.roundTrips()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPolicyThatExpiresDuringTheRunWithholdsTheValue(boolean handoff) {
    expireIn(10);
    sandbox.duringEachCall(call -> advance(call.command().equals("item view") ? 10 : 0));
    refusal(
        ErrorCode.POLICY_EXPIRED,
        handoff
            ? () -> open().createHandoff(SHOP_REF, "password", REASON)
            : () -> open().readField(SHOP_REF, "password", REASON));
    assertThat(sandbox.roundTrips()).containsExactly("item view");
    assertThat(handoffs).isEmptyDirectory();
  }

  @Test
  void withSecretReadsOffAHandoffStillWorks() {
    environment.put("PROTON_PASS_DISABLE_SECRET_READ", "1");
    refusal(ErrorCode.NOT_PERMITTED, () -> open().readField(SHOP_REF, "password", REASON));
    assertThat(open().createHandoff(SHOP_REF, "password", REASON).filePath())
        .hasContent(SampleVaults.SHOP_PASSWORD);
  }

  @Test
  void readsHandoffsAndRefusalsAreAuditedWithTheirReason() throws IOException {
    allowShop("");
    Pass pass = open();
    pass.readField(SHOP_REF, "password", REASON);
    pass.createHandoff(SHOP_REF, "password", REASON);
    refusal(ErrorCode.POLICY_DENIED, () -> pass.readField(SHOP_REF, "totp", REASON));
    refusal(ErrorCode.NOT_FOUND, () -> pass.readField(SHOP_REF, "pin", REASON));

    String log = Files.readString(home.resolve("audit.log"));
    assertThat(log).contains(SHOP_REF.itemId()).doesNotContain(SampleVaults.SHOP_PASSWORD);
    assertThat(new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(log).readAll())
        .filteredOn(line -> !line.path("outcome").asText().equals("started"))
        .allMatch(line -> line.findValuesAsText("reason").contains(REASON))
        .extracting(line -> line.path("tool").asText() + " " + line.path("outcome").asText())
        .containsExactly(
            "read_field ok", "create_field_handoff ok", "read_field refused", "read_field failed");
  }

  private void expireIn(int seconds) {
    allowShop(",\"expires_at\":\"" + now.get().plusSeconds(seconds) + "\"");
  }
}
