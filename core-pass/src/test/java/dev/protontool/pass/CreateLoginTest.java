package dev.protontool.pass;

import static dev.protontool.sandbox.pass.SampleVaults.PERSONAL;
import static dev.protontool.sandbox.pass.SampleVaults.SHOP;
import static dev.protontool.sandbox.pass.SampleVaults.WORK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.approval.WaitingRequest;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.sandbox.pass.PassFault;
import dev.protontool.sandbox.pass.PassSession;
import dev.protontool.sandbox.pass.SandboxItem;
import dev.protontool.sandbox.pass.SandboxShare;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CreateLoginTest extends PassFixture {
  private static final String LOGIN = "item create login";
  private static final String ALIAS = "item alias create";
  private static final NewLogin TIDES =
      NewLogin.of(WORK.id(), "潮 tables", "https://join.tides.co.uk/new?ref=1", "店 sign-up");

  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest
  @EnumSource(names = {"USER", "TOKEN", "AGENT"})
  @interface InEachSession {}

  private final List<String> questions = new ArrayList<>();

  @BeforeEach
  void allow() {
    environment.put("PROTON_PASS_ALLOW_CREATE", "1");
  }

  @AfterEach
  void nothingIsEverChangedOrRemoved() {
    assertThat(sandbox.roundTrips())
        .isSubsetOf("share list", "item list", "item view", ALIAS, LOGIN);
  }

  @ParameterizedTest
  @CsvSource({"USER,7", "TOKEN,7", "AGENT,8"})
  void oneQuestionMakesAnAliasAndALoginWhosePasswordOnlyTheScriptSees(
      PassSession session, int runs) {
    sandbox.setSession(session);

    CreatedLogin made =
        openAsking(questions)
            .createLogin(TIDES.withNewAlias(true).withUsername("キム").withLength(24));

    assertThat(added())
        .extracting(SandboxItem::id)
        .containsExactly(made.aliasId(), made.item().id());
    String password = added().get(1).value("password");
    assertThat(password).matches("(?=.*[a-z])(?=.*[A-Z])(?=.*\\d)(?=.*[\\W_]).{24}");
    assertThat(made.address()).matches("tides\\.\\w+@alias.example");
    assertThat(made.handoff().redeem(clock))
        .isEqualTo(Map.of("username", "キム", "email", made.address(), "password", password));
    assertThat(made.warning() != null).isEqualTo(session == PassSession.AGENT);
    assertThat(questions)
        .singleElement()
        .asString()
        .contains(
            "site: https://join.tides.co.uk\n", "vault: Work", "Email: a new alias", "潮 tables");
    assertThat(sandbox.roundTrips()).hasSize(runs).endsWith(ALIAS, LOGIN, "item view");
    assertThat(Json.of(made) + questions + sandbox.calls()).doesNotContain(password);
    assertThat(home.resolve("audit.log"))
        .content(UTF_8)
        .contains("create_login", made.item().id())
        .doesNotContain(password);
    assertThat(home.resolve("released.json")).doesNotExist();
    assertThat(open().readField(made.item().ref(), "urls", REASON).value().reveal())
        .isEqualTo("https://join.tides.co.uk/new");
  }

  @InEachSession
  void aYesIsForOneLoginExactlyAsShown(PassSession session) {
    sandbox.setSession(session);
    environment.remove("PROTON_PASS_APPROVAL");
    Pass pass = open();
    NewLogin asked = TIDES.withEmail("kim@x.example").confirmed(true);
    refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.createLogin(asked));
    WaitingRequest.all(new PrivateFolder(home)).get(0).answer(Approver.Answer.YES);

    refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.createLogin(asked.withEmail("eve@x.example")));
    refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.createLogin(asked.withLength(12)));
    assertThat(pass.createLogin(asked).address()).isEqualTo("kim@x.example");
    refusal(ErrorCode.APPROVAL_REQUIRED, () -> pass.createLogin(asked));
    assertThat(sandbox.roundTrips()).containsOnlyOnce(LOGIN);
  }

  @InEachSession
  void itIsRefusedUnaskedWithoutTheSettingUnderAPolicyAndForAViewer(PassSession session) {
    sandbox.setSession(session);
    SandboxShare single = SandboxShare.single(SHOP, "Editor");
    sandbox.setShares(List.of(WORK.as("Viewer"), single));
    for (String share : List.of(WORK.id(), single.id())) {
      assertThat(
              refusal(
                  ErrorCode.NOT_PERMITTED,
                  () ->
                      openAsking(questions).createLogin(NewLogin.of(share, "T", "t.org", REASON))))
          .contains("pat access grant", "agent access grant", "--role=editor");
    }
    allowShop("");
    refusal(ErrorCode.POLICY_DENIED, () -> open().createLogin(TIDES));
    environment.remove("PROTON_PASS_ALLOW_CREATE");
    assertThat(refusal(ErrorCode.NOT_PERMITTED, () -> open().createLogin(TIDES)))
        .contains("PROTON_PASS_ALLOW_CREATE");
    assertThat(sandbox.roundTrips()).containsExactly("share list", "share list");
    assertThat(questions).isEmpty();
  }

  @Test
  void aRoleThatOnlyProtonRefusesGetsTheSameAdvice() {
    sandbox.setShares(List.of(WORK.as("7")));
    assertThat(refusal(ErrorCode.NOT_PERMITTED, () -> open().createLogin(TIDES)))
        .contains("Nothing was made", "--role=editor");
  }

  @ParameterizedTest
  @CsvSource({"USER,3", "TOKEN,3", "AGENT,5"})
  void aLoginForThatSiteAndUserInAnyVaultIsPointedOutFirst(PassSession session, int runs) {
    sandbox.setSession(session);
    NewLogin again = NewLogin.of(WORK.id(), "Again", "https://www.shop.example", REASON);
    Pass unasking = open();

    ToolException first = failure(() -> unasking.createLogin(again.withUsername("KIM")));
    assertThat(first.code()).isEqualTo(ErrorCode.CONFIRMATION_REQUIRED);
    assertThat(Json.of(first.details())).contains(SHOP.id(), PERSONAL.id(), "Corner Shop");
    assertThat(sandbox.roundTrips()).hasSize(runs);
    refusal(ErrorCode.CONFIRMATION_REQUIRED, () -> unasking.createLogin(again.withNewAlias(true)));
    assertThat(added()).isEmpty();

    Pass pass = openAsking(questions);
    pass.createLogin(again.withUsername("sam"));
    pass.createLogin(again.withUsername("kim").confirmed(true));
    assertThat(questions.get(0)).doesNotContain("You already have");
    assertThat(questions.get(1)).contains("You already have a login for this site: Corner Shop");
  }

  @ParameterizedTest
  @CsvSource({
    "USER,ANSWER_LOST,7",
    "TOKEN,ANSWER_LOST,7",
    "AGENT,RECORD_REFUSED,8",
    "USER,NOT_JSON,7"
  })
  void aLoginThatWasStoredThoughItsRunFailedIsFoundAndNotMadeTwice(
      PassSession session, PassFault fault, int runs) {
    sandbox.setSession(session);
    failOnly(LOGIN, fault);

    CreatedLogin made = open().createLogin(TIDES);

    assertThat(added()).extracting(SandboxItem::id).containsExactly(made.item().id());
    assertThat(made.handoff().redeem(clock))
        .containsEntry("password", added().get(0).value("password"));
    assertThat(made.warning()).contains("reported a failure");
    assertThat(sandbox.roundTrips()).hasSize(runs).endsWith(LOGIN, "item list", "item view");
  }

  @InEachSession
  void eachOtherFailureSaysWhatWasMade(PassSession session) {
    sandbox.setSession(session);
    NewLogin wanted = TIDES.withNewAlias(true);
    Pass pass = open();

    failOnly(ALIAS, PassFault.PLAN_LIMIT);
    assertThat(refusal(ErrorCode.NOT_PERMITTED, () -> pass.createLogin(wanted)))
        .contains("Nothing was made", "no more aliases");
    assertThat(added()).isEmpty();

    failOnly(ALIAS, PassFault.ANSWER_LOST);
    assertMade(failure(() -> pass.createLogin(wanted)), "The alias was made, but not the login", 1);

    failOnly(LOGIN, PassFault.NETWORK);
    ToolException halfway = failure(() -> pass.createLogin(wanted));
    assertMade(halfway, "The alias was made", 2);
    assertThat(Json.of(halfway.details())).contains("@alias.example").doesNotContain("item_id");

    failOnly("item view", PassFault.NETWORK);
    assertMade(failure(() -> pass.createLogin(TIDES)), "The login was made", 3);

    assertThat(sandbox.roundTrips().stream().filter(run -> run.contains("create")))
        .containsExactly(ALIAS, ALIAS, ALIAS, LOGIN, LOGIN);
    assertThat(handoffs).isEmptyDirectory();
  }

  @Test
  void whenTheVaultCannotBeListedAfterwardsTheOutcomeIsUnknown() {
    sandbox.duringEachCall(
        call -> {
          if (sandbox.roundTrips().contains(LOGIN)) {
            sandbox.setFault(
                call.command().equals(LOGIN) ? PassFault.ANSWER_LOST : PassFault.NETWORK);
          }
        });
    assertThat(refusal(ErrorCode.OUTCOME_UNKNOWN, () -> open().createLogin(TIDES)))
        .contains("may have been made")
        .doesNotContain("Nothing was made");
    assertThat(added()).hasSize(1);
  }

  @Test
  void aLoginThatIsNotStoredAsGivenIsNotHandedOver() {
    sandbox.duringEachCall(
        call -> {
          if (call.command().equals("item view")) {
            SandboxItem spoilt = added().get(0).with("password", "");
            sandbox.setShares(List.of(SandboxShare.vault("Work", List.of(spoilt))));
          }
        });
    assertThat(refusal(ErrorCode.FAILED, () -> open().createLogin(TIDES)))
        .contains("does not hold what it was given");
    assertThat(handoffs).isEmptyDirectory();
  }

  @Test
  void badArgumentsAreRefusedWithoutARun() {
    for (ThrowingCallable bad :
        List.<ThrowingCallable>of(
            () -> TIDES.withLength(11),
            () -> TIDES.withLength(65),
            () -> TIDES.withEmail("Kim <kim@x.example>"),
            () -> TIDES.withEmail("kim@x.example").withNewAlias(true),
            () -> TIDES.withUsername("a\nb"),
            () -> NewLogin.of(WORK.id(), " ", "t.org", REASON),
            () -> NewLogin.of(WORK.id(), "T" + Character.toString(0xE0041), "t.org", REASON),
            () -> open().createLogin(NewLogin.of(WORK.id(), "T", "javascript:1;", REASON)))) {
      refusal(ErrorCode.BAD_ARGUMENT, bad);
    }
    assertThat(sandbox.calls()).isEmpty();
  }

  private void failOnly(String command, PassFault fault) {
    sandbox.duringEachCall(
        call -> sandbox.setFault(call.command().equals(command) ? fault : PassFault.NONE));
  }

  private void assertMade(ToolException failure, String words, int items) {
    assertThat(failure.getMessage()).startsWith(words);
    assertThat(added()).hasSize(items);
    assertThat(Json.of(failure.details())).contains(added().get(items - 1).id());
  }

  private List<SandboxItem> added() {
    return sandbox.shares().stream()
        .flatMap(share -> share.items().stream())
        .filter(item -> !PERSONAL.items().contains(item) && !WORK.items().contains(item))
        .toList();
  }

  private static ToolException failure(ThrowingCallable call) {
    return catchThrowableOfType(ToolException.class, call);
  }
}
