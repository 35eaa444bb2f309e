package dev.protontool.pass;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.sandbox.pass.PassSession;
import dev.protontool.sandbox.pass.SampleVaults;
import dev.protontool.sandbox.pass.SandboxItem;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CommandTest extends PassFixture {
  private static final Map<String, String> VARIABLES =
      Map.of(
          "PW",
          "Personal/Corner Shop/password",
          "WHO",
          "Corner Shop/username",
          "BANK",
          "Harbour Bank/password");
  private static final List<String> SHOW =
      List.of("/bin/sh", "-c", "echo \"$WHO ${#PW} $PW\"; echo \"$BANK\" >&2; exit 7");

  @ParameterizedTest
  @EnumSource(names = {"USER", "TOKEN", "AGENT"})
  void aCommandGetsItsSecretsAfterOneQuestionAndShowsNone(PassSession session)
      throws InterruptedException {
    sandbox.setSession(session);
    List<String> questions = new ArrayList<>();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();

    assertThat(openAsking(questions).start(SHOW, VARIABLES, REASON).await(out, err)).isEqualTo(7);

    assertThat(out.toString(UTF_8)).isEqualTo("<concealed> 21 <concealed>\n");
    assertThat(err.toString(UTF_8)).isEqualTo("<concealed>\n");
    assertThat(questions)
        .singleElement()
        .asString()
        .contains("Command: /bin/sh -c", "Item: Corner Shop", "Item: Harbour Bank");
    assertThat(sandbox.roundTrips())
        .containsExactly(
            "share list",
            "item list",
            "item list",
            "item list",
            "item list",
            "item view",
            "item view");
    assertThat(home.resolve("audit.log"))
        .content(UTF_8)
        .contains("run_command", "/bin/sh", SampleVaults.BANK.id())
        .doesNotContain("echo", SampleVaults.SHOP_PASSWORD);
  }

  @Test
  void noEarlierYesCoversACommand() throws InterruptedException {
    List<String> questions = new ArrayList<>();
    Pass pass = openAsking(questions);
    pass.readField(SHOP_REF, "password", REASON);
    for (int i = 0; i < 2; i++) {
      pass.start(SHOW, Map.of("PW", "Corner Shop/password"), REASON)
          .await(OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
    }
    assertThat(questions).hasSize(3);
  }

  @Test
  void nothingRunsWithoutAYesOrAgainstThePolicy() {
    List<String> touch = List.of("/bin/sh", "-c", ": > \"$HOME/ran\"");
    environment.remove("PROTON_PASS_APPROVAL");
    refusal(ErrorCode.APPROVAL_REQUIRED, () -> open().start(touch, VARIABLES, REASON));
    allowShop("");
    refusal(
        ErrorCode.POLICY_DENIED,
        () -> open().start(touch, Map.of("A", "Corner Shop/totp"), REASON));
    assertThat(sandbox.roundTrips()).doesNotContain("item view");
    assertThat(home.resolve("ran")).doesNotExist();
  }

  @Test
  void whatCannotBeRunIsNamed() {
    Pass pass = open();
    refusal(
        ErrorCode.BAD_ARGUMENT,
        () -> pass.start(SHOW, Map.of("A B", "Corner Shop/password"), REASON));
    refusal(ErrorCode.BAD_ARGUMENT, () -> pass.start(SHOW, Map.of("A", "password"), REASON));
    refusal(ErrorCode.NOT_FOUND, () -> pass.start(List.of("/no/such/program"), VARIABLES, REASON));
    only(SandboxItem.login("Nul").with("password", "a\0b"));
    refusal(ErrorCode.UNSUPPORTED, () -> pass.start(SHOW, Map.of("A", "Nul/password"), REASON));
  }
}
