package dev.protontool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnerCommandsTest extends CommandFixture {
  private static final String SEND = "mail send --body Hi --yes --to " + PLANTED;

  @ParameterizedTest
  @ValueSource(strings = {"allow " + PLANTED, "state reset"})
  void onlyAYesAtATerminalLiftsABlock(String command) {
    settings.put("PROTON_APPROVAL", "off");
    succeed("mail read " + uid());

    assertThat(piped("y\n", command).err()).contains("interactive terminal", "not_permitted");
    assertThat(typed("y\n", command + " --yes").status()).isEqualTo(2);
    assertThat(typed("\n", command).status()).isEqualTo(3);
    assertThat(piped("", SEND).err()).contains("recipient_blocked");

    assertThat(typed("y\n", command).status()).isZero();
    succeed(SEND);
    assertThat(piped("", "audit --outcome ok").out()).containsAnyOf("allow ", "state_reset ");
  }

  @Test
  void onlyAYesAtATerminalTrustsANewCertificate() {
    succeed("mail folders");
    assertThat(typed("", "trust").out()).contains("No certificate has been refused");
    bridge.faults().replaceCertificate();

    assertThat(piped("", "mail folders").err()).contains("proton-tool trust");
    assertThat(piped("y\n", "trust").status()).isEqualTo(3);
    assertThat(typed("n\n", "trust").out())
        .contains("127.0.0.1:" + bridge.imapPort(), "Before:", "First unlock your keychain");
    assertThat(piped("", "mail folders").status()).isOne();
    assertThat(typed("y\n", "trust").status()).isZero();
    succeed("mail folders");
  }

  @Test
  void aResetMendsTheFileThatAnErrorNames() throws IOException {
    Files.writeString(home.resolve("undo.json"), "{\"format\":1,\"undo\":{\"changes\":7}}");
    assertThat(piped("", "mail undo -y").err()).contains("state reset");

    assertThat(typed("y\n", "state reset").out()).contains("undo.json (damaged)");
    assertThat(piped("", "mail undo -y").err()).contains("nothing to undo");
  }

  @Test
  void theLogIsFilteredAndATornLineIsMentioned() throws IOException {
    succeed("mail read " + uid(), "mail move " + uid() + " --to Admin");
    piped("", SEND);
    Files.writeString(home.resolve("audit.log"), "{\"id\":\"a", StandardOpenOption.APPEND);

    assertThat(piped("", "audit --since 2h").out())
        .contains("move to Folders/Admin", "refused: approval_required", PLANTED, "cut short: 1");
    assertThat(piped("", "audit --tool send --json").json().findValuesAsText("outcome"))
        .containsExactly("refused");
    assertThat(piped("", "audit --before 2001-07-01T09:30+02:00").out())
        .contains("No entry fits", "move_to_folder, send");
    assertThat(piped("", "audit --since 03/04/2026").status()).isEqualTo(2);
  }
}
