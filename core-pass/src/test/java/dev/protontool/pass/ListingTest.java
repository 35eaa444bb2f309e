package dev.protontool.pass;

import static dev.protontool.sandbox.pass.SampleVaults.PERSONAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.ShareList.Share;
import dev.protontool.pass.VaultList.Vault;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.pass.PassCall;
import dev.protontool.sandbox.pass.PassFault;
import dev.protontool.sandbox.pass.PassSession;
import dev.protontool.sandbox.pass.SampleVaults;
import dev.protontool.sandbox.pass.SandboxItem;
import dev.protontool.sandbox.pass.SandboxShare;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ListingTest extends PassFixture {
  @ParameterizedTest
  @CsvSource({"USER,user", "TOKEN,token", "AGENT,agent"})
  void theStatusNamesTheKindOfSession(PassSession session, String kind) {
    sandbox.setSession(session);
    assertThat(open().sessionStatus()).isEqualTo(new SessionStatus(true, kind, "2.2.1", null));
  }

  @Test
  void withoutASessionTheStatusSaysWhatToDo() {
    sandbox.setSession(PassSession.NONE);
    assertThat(Json.of(open().sessionStatus()))
        .startsWith("{\"authenticated\":false,\"cli_version\":\"2.2.1\"")
        .contains("pass-cli info");
  }

  @Test
  void anItemSharedOnItsOwnIsAShareButNotAVault() {
    SandboxShare single = SandboxShare.single(SandboxItem.login("Alarm"), "7");
    sandbox.setShares(List.of(PERSONAL, single));
    assertThat(open().listVaults().vaults()).containsExactly(new Vault("Personal", PERSONAL.id()));
    assertThat(open().listShares().shares())
        .containsExactly(
            new Share(single.id(), "Alarm", "item", "custom"),
            new Share(PERSONAL.id(), "Personal", "vault", "owner"));
  }

  @Test
  void oneShareTakesOneRunAndEveryVaultOneEach() {
    Pass pass = open();
    assertThat(titles(pass, ItemQuery.ALL.inShare(PERSONAL.id()))).hasSize(5);
    assertThat(sandbox.roundTrips()).containsExactly("item list");
    sandbox.forgetCalls();
    assertThat(titles(pass, ItemQuery.ALL))
        .containsExactly(
            "Bicycle",
            "Corner Shop",
            "Harbour Bank",
            "Home Wi-Fi",
            "On call",
            "Travel card",
            "データベース");
    assertThat(sandbox.calls())
        .extracting(PassCall::command)
        .containsExactly("share list", "item list", "item list");
  }

  @ParameterizedTest
  @EnumSource(names = {"USER", "TOKEN", "AGENT"})
  void itemsThatAreSharedOnTheirOwnAreFound(PassSession session) {
    sandbox.setSession(session);
    sandbox.setShares(
        Stream.of(SampleVaults.SHOP, SampleVaults.BANK)
            .map(item -> SandboxShare.single(item, "Viewer"))
            .toList());
    Pass pass = open();
    assertThat(titles(pass, ItemQuery.ALL)).containsExactly("Corner Shop", "Harbour Bank");
    assertThat(sandbox.roundTrips()).containsExactly("share list", "item list", "item list");
    sandbox.forgetCalls();
    assertThat(titles(pass, ItemQuery.ALL.titled("bank"))).containsExactly("Harbour Bank");
    assertThat(sandbox.roundTrips()).containsExactly("share list", "item list");
  }

  @Test
  void anItemInAVaultAndInItsOwnShareIsListedOnce() {
    sandbox.setShares(List.of(SandboxShare.single(SampleVaults.SHOP, "Viewer"), PERSONAL));
    assertThat(open().listItems(ItemQuery.ALL.titled("shop")).items())
        .extracting(Item::ref)
        .containsExactly(SHOP_REF);
  }

  @ParameterizedTest
  @EnumSource(names = {"USER", "TOKEN", "AGENT"})
  void anItemIsNamedByItsWholeTitleOrWithItsVault(PassSession session) {
    sandbox.setSession(session);
    SandboxShare work =
        SandboxShare.vault(
            "Work", List.of(SampleVaults.SHOP.withId("other"), SandboxItem.login("CI/CD")));
    sandbox.setShares(List.of(PERSONAL, work));
    Pass pass = open();
    assertThat(pass.findItem("personal/corner shop")).isEqualTo(SHOP_REF);
    assertThat(sandbox.roundTrips()).containsExactly("share list", "item list");
    assertThat(pass.findItem("CI/CD")).isEqualTo(pass.findItem("Work/CI/CD"));
    ToolException several =
        catchThrowableOfType(ToolException.class, () -> pass.findItem("Corner Shop"));
    assertThat(several.code()).isEqualTo(ErrorCode.AMBIGUOUS);
    assertThat(Json.of(several.details())).contains("Personal/Corner Shop", "Work/Corner Shop");
    ToolException part = catchThrowableOfType(ToolException.class, () -> pass.findItem("bank"));
    assertThat(part.code()).isEqualTo(ErrorCode.NOT_FOUND);
    assertThat(Json.of(part.details())).contains("Personal/Harbour Bank");
  }

  @Test
  void aNameFindsNothingThatThePolicyLeavesOut() {
    allowShop("");
    ToolException error =
        catchThrowableOfType(ToolException.class, () -> open().findItem("Harbour Bank"));
    assertThat(Json.of(error.details())).doesNotContain("Harbour");
  }

  @Test
  void itemsAreFilteredByTypeAndState() {
    Pass pass = open();
    assertThat(pass.listItems(ItemQuery.ALL.ofType("Credit-Card")).items())
        .extracting(Item::itemType, Item::state)
        .containsExactly(tuple("credit_card", "active"));
    assertThat(titles(pass, ItemQuery.ALL.inState("trashed"))).containsExactly("Old forum");
    assertThat(titles(pass, ItemQuery.ALL.ofType("login").inState("all"))).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({
    "Straße,STRASSE",
    "ΟΔΟΣ Α,οδος",
    "Cafe\u0301,CAFÉ",
    "ＡＷＳ,aws",
    "Home Wi-Fi,wifi",
    "Home WiFi,wi-fi",
    "Home Wi-Fi,fi home",
    "Crédit Łódź,lodz credit",
    "C++ forum,c++",
    "銀行 口座,口座　銀行",
    "İş Bankası,iş bankası"
  })
  void titlesMatchInAnyCaseAndSpelling(String title, String query) {
    vaultOf(List.of(SandboxItem.login(title), SandboxItem.login("Other")));
    assertThat(titles(open(), ItemQuery.ALL.titled(query))).containsExactly(title);
  }

  @Test
  void pagesNeitherRepeatNorSkipThoughTitlesAreEqual() {
    String share =
        vaultOf(
            IntStream.range(0, 250)
                .mapToObj(i -> SandboxItem.login("Same").withId("id" + i))
                .toList());
    Pass pass = open();
    ItemList first = pass.listItems(ItemQuery.ALL.inShare(share));
    ItemList rest = pass.listItems(ItemQuery.ALL.inShare(share).page(first.nextOffset(), 200));
    assertThat(first.total()).isEqualTo(250);
    assertThat(first.nextOffset()).isEqualTo(100);
    assertThat(rest.nextOffset()).isNull();
    assertThat(Stream.concat(first.items().stream(), rest.items().stream()))
        .hasSize(250)
        .doesNotHaveDuplicates();
    assertThat(titles(pass, ItemQuery.ALL.page(Integer.MAX_VALUE, 200))).isEmpty();
  }

  @Test
  void aListingThatDroppedEntriesSaysSo() {
    assertThat(open().listItems(ItemQuery.ALL).warning()).isNull();
    sandbox.setFault(PassFault.UNDECRYPTABLE);
    assertThat(open().listItems(ItemQuery.ALL.inShare(PERSONAL.id())).warning())
        .contains("missing");
    assertThat(open().listVaults().warning()).contains("missing");
  }

  @Test
  void aBadQueryNamesItsArgument() {
    assertThat(refusal(ErrorCode.BAD_ARGUMENT, () -> ItemQuery.ALL.page(0, 201))).contains("limit");
    assertThat(refusal(ErrorCode.BAD_ARGUMENT, () -> ItemQuery.ALL.page(-1, 1))).contains("offset");
    assertThat(refusal(ErrorCode.BAD_ARGUMENT, () -> ItemQuery.ALL.ofType("car")))
        .contains("login");
    assertThat(refusal(ErrorCode.BAD_ARGUMENT, () -> ItemQuery.ALL.inState("old")))
        .contains("trashed");
  }

  private static List<String> titles(Pass pass, ItemQuery query) {
    return pass.listItems(query).items().stream().map(Item::title).toList();
  }
}
