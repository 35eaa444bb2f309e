package dev.protontool.pass;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.pass.ItemList.Item;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.sandbox.pass.PassSession;
import dev.protontool.sandbox.pass.SampleVaults;
import dev.protontool.sandbox.pass.SandboxItem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LogInTest extends PassFixture {
  private static final List<String> ALL = List.of("username", "password", "totp");

  @ParameterizedTest
  @EnumSource(names = {"USER", "TOKEN", "AGENT"})
  void aLoginIsTwoCallsAndOneQuestion(PassSession session) {
    sandbox.setSession(session);
    List<String> questions = new ArrayList<>();
    Pass pass = openAsking(questions);
    now.set(Instant.ofEpochSecond(31));
    ItemRef shop = pass.listItems(ItemQuery.ALL.titled("shop")).items().get(0).ref();
    Handoff receipt = pass.createFieldsHandoff(shop, ALL, REASON, SampleVaults.SHOP_ORIGIN);

    refusal(ErrorCode.BAD_ARGUMENT, () -> Handoff.withFieldHandoff(receipt, value -> {}));
    assertThat(receipt.redeem(clock))
        .containsExactly(
            Map.entry("username", "kim"),
            Map.entry("password", SampleVaults.SHOP_PASSWORD),
            Map.entry("totp", "287082"));
    assertThat(questions).singleElement().asString().contains("Field: username, password, totp");
    assertThat(sandbox.roundTrips())
        .containsExactly("share list", "item list", "item list", "item view");
  }

  @ParameterizedTest
  @CsvSource({"USER,0,287082", "TOKEN,45,359152", "AGENT,59,969429"})
  void aCodeIsThatOfItsRedemptionAndTheSeedIsNotWritten(
      PassSession session, int seconds, String code) {
    sandbox.setSession(session);
    now.set(Instant.ofEpochMilli(30_900));
    Handoff receipt = open().createHandoff(SHOP_REF, "totp", REASON);
    assertThat(receipt.filePath()).content().doesNotContain("GEZD", "12345678");
    // At 89.9 s the code has a tenth of a second left, so the next one is waited for.
    advance(seconds);
    assertThat(receipt.redeem(clock)).containsExactly(Map.entry("totp", code));
    assertThat(sandbox.roundTrips()).containsExactly("item view");
  }

  @Test
  void everyFieldMustBeAllowedAndCountsAsARead() {
    allowShop(",\"max_reads_per_minute\":3");
    Pass pass = open();
    refusal(ErrorCode.POLICY_DENIED, () -> pass.createFieldsHandoff(SHOP_REF, ALL, REASON, null));
    assertThat(sandbox.calls()).isEmpty();
    pass.createFieldsHandoff(SHOP_REF, ALL.subList(0, 2), REASON, null);
    refusal(
        ErrorCode.RATE_LIMITED,
        () -> pass.createFieldsHandoff(SHOP_REF, ALL.subList(0, 2), REASON, null));
  }

  @ParameterizedTest
  @EnumSource(names = {"USER", "TOKEN"})
  void aSiteFindsItsOwnLoginsAndNoLookAlike(PassSession session) {
    sandbox.setSession(session);
    SandboxItem login = SandboxItem.login("Exact").with("email", "e");
    vaultOf(
        List.of(
            SampleVaults.SHOP,
            login.withAutofillUrl("www.SHOP.example", "Exact"),
            SandboxItem.login("Longer").withUrl("https://shop.example.evil.example"),
            SandboxItem.login("Joined").withUrl("https://myshop.example"),
            SandboxItem.login("User").withUrl("https://shop.example@evil.example/shop.example"),
            SandboxItem.login("Never").withAutofillUrl("https://shop.example", "Never")));
    Pass pass = open();
    ItemList found = pass.listItems(ItemQuery.ALL.forSite("https://www.shop.example/cart"));

    assertThat(found.items()).extracting(Item::title).containsExactly("Exact", "Corner Shop");
    assertThat(found.items().get(0).fields()).containsExactly("title", "email", "urls");
    assertThat(Json.of(found)).doesNotContain(SampleVaults.SHOP_PASSWORD, "warning");
    assertThat(sandbox.roundTrips()).containsExactly("share list", "item list");
    assertThat(pass.listItems(ItemQuery.ALL.forSite("shop.example.evil.example")).items())
        .extracting(Item::title)
        .containsExactly("Longer", "User");
  }

  @Test
  void anAgentSessionSaysThatItCannotSeeUrls() {
    sandbox.setSession(PassSession.AGENT);
    ItemList found = open().listItems(ItemQuery.ALL.forSite("shop.example"));
    assertThat(found.items()).isEmpty();
    assertThat(found.warning()).contains("cannot see URLs");
    assertThat(sandbox.roundTrips()).containsExactly("share list", "item list", "item list");
  }

  @ParameterizedTest
  @CsvSource({"USER,1", "TOKEN,1", "AGENT,3"})
  void notesMatchInAnyLetterCaseUnlessAsked(PassSession session, int runs) {
    sandbox.setSession(session);
    NoteSearch search = NoteSearch.of(SHOP_REF.shareId(), "frame NUMBER", REASON);
    assertThat(open().searchNotes(search).matches())
        .extracting(NoteMatches.Match::title)
        .containsExactly("Bicycle");
    assertThat(sandbox.roundTrips()).hasSize(runs);
    assertThat(open().searchNotes(search.matchingCase()).matches()).isEmpty();
  }
}
