package dev.protontool.pass;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.protontool.pass.PasswordHealth.Counts;
import dev.protontool.pass.PasswordHealth.Login;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.sandbox.pass.PassFault;
import dev.protontool.sandbox.pass.PassSession;
import dev.protontool.sandbox.pass.SandboxItem;
import dev.protontool.sandbox.pass.SandboxItem.Content;
import dev.protontool.sandbox.pass.SandboxShare;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PasswordHealthTest extends PassFixture {
  private static final String STRONG = "vq7#Lw2xZp9-Tk4m";
  private static final String SEED = "JBSWY3DPEHPK3PXP";
  private static final SandboxItem BANK = login("Bank", STRONG).with("totp_uri", SEED);
  private static final SandboxShare HOME =
      SandboxShare.vault(
          "Home",
          List.of(
              BANK,
              login("Forum", "Password1!").withUrl("http://forum.example"),
              login("Games", "Password1!").withAutofillUrl("http://games.example", "Never"),
              login("Mail", "zorblaxquine").with("email", "zorblaxquine@x.example"),
              login("Old", STRONG).trashed(),
              login("Ignored", STRONG).withoutHealthCheck(),
              SandboxItem.wifi("Net").with("password", STRONG)));
  private static final SandboxShare WORK =
      SandboxShare.vault(
          "Work",
          List.of(
              login("Chat", STRONG).withField("Second", Content.TOTP, SEED),
              login("Wiki", STRONG).withUrl("wiki.example"),
              login("Case", STRONG.replace('v', 'V')).with("totp_uri", SEED),
              login("Passkey", "")));

  private final List<String> questions = new ArrayList<>();

  @BeforeEach
  void fill() {
    sandbox.setShares(List.of(SandboxShare.single(BANK, "Viewer"), HOME, WORK));
  }

  @ParameterizedTest
  @CsvSource({"USER,3,0", "TOKEN,3,0", "AGENT,4,9"})
  void oneQuestionFindsEachKindAndNoPasswordLeaves(PassSession session, int lists, int views) {
    sandbox.setSession(session);
    environment.put("PROTON_PASS_DISABLE_SECRET_READ", "1");

    PasswordHealth health = openAsking(questions).passwordHealth(HealthCheck.ALL);

    assertThat(health.reused())
        .extracting(Login::group, Login::title)
        .containsExactly(
            tuple(1, "Bank"),
            tuple(1, "Chat"),
            tuple(1, "Wiki"),
            tuple(2, "Forum"),
            tuple(2, "Games"));
    assertThat(health.weak()).extracting(Login::title).containsExactly("Forum", "Games", "Mail");
    assertThat(health.plainHttp()).extracting(Login::title).containsExactly("Forum");
    assertThat(health.withoutTotp())
        .extracting(Login::title)
        .containsExactly("Forum", "Games", "Mail", "Wiki");
    assertThat(health.counts()).isEqualTo(new Counts(7, 5, 3, 1, 4, 1, 1));
    assertThat(health.complete()).isTrue();
    assertThat(questions).singleElement().asString().contains("In: Home, Work");
    assertThat(sandbox.roundTrips()).hasSize(1 + lists + views).startsWith("share list");
    assertThat(sandbox.roundTrips()).filteredOn("item view"::equals).hasSize(views);
    assertThat(Json.of(health) + questions + sandbox.calls())
        .doesNotContain(STRONG, "Password1!", "zorblax");
    assertThat(home.resolve("audit.log")).content(UTF_8).contains("password_health");
    assertThat(home.resolve("released.json")).doesNotExist();
  }

  @ParameterizedTest
  @EnumSource(names = {"USER", "TOKEN", "AGENT"})
  void nothingIsOpenedWithoutAYesOrUnderAPolicy(PassSession session) {
    sandbox.setSession(session);
    environment.remove("PROTON_PASS_APPROVAL");
    refusal(ErrorCode.APPROVAL_REQUIRED, () -> open().passwordHealth(HealthCheck.ALL));
    refusal(ErrorCode.BAD_ARGUMENT, () -> open().passwordHealth(HealthCheck.ALL.continuing("x")));
    refusal(ErrorCode.NOT_FOUND, () -> open().passwordHealth(HealthCheck.ALL.inShare("gone")));
    allowShop("");
    refusal(ErrorCode.POLICY_DENIED, () -> open().passwordHealth(HealthCheck.ALL));
    assertThat(sandbox.roundTrips()).containsExactly("share list", "share list");
  }

  @Test
  void aSlowCheckGoesOnUnderItsOneYesEvenPastAnOutageAndOpensEachLoginOnce() {
    sandbox.setSession(PassSession.AGENT);
    sandbox.duringEachCall(call -> advance(8));
    Pass pass = openAsking(questions);
    HealthCheck check = HealthCheck.ALL.inShare(WORK.id());

    PasswordHealth first = pass.passwordHealth(check);
    assertThat(Json.of(first)).contains("\"complete\":false").doesNotContain("title");
    HealthCheck next = check.continuing(first.nextCursor());
    sandbox.setFault(PassFault.NETWORK);
    refusal(ErrorCode.UNREACHABLE, () -> pass.passwordHealth(next));
    sandbox.setFault(PassFault.NONE);
    sandbox.duringEachCall(call -> {});
    PasswordHealth rest = pass.passwordHealth(next);

    assertThat(rest.reused()).extracting(Login::title).containsExactly("Chat", "Wiki");
    assertThat(rest.complete()).isTrue();
    assertThat(questions).hasSize(1);
    assertThat(sandbox.roundTrips()).filteredOn("item view"::equals).hasSize(4 + 1);
    refusal(ErrorCode.BAD_ARGUMENT, () -> pass.passwordHealth(next));
  }

  @ParameterizedTest
  @EnumSource(names = {"UNDECRYPTABLE", "CONTENTS_HIDDEN"})
  void aCheckThatMissedLoginsSaysSo(PassFault fault) {
    sandbox.setFault(fault);
    PasswordHealth health = open().passwordHealth(HealthCheck.ALL);
    assertThat(health.complete()).isFalse();
    assertThat(health.warning()).contains("not checked");
  }

  private static SandboxItem login(String title, String password) {
    return SandboxItem.login(title).with("password", password);
  }
}
