package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other programs need connections too. Each folder here is large enough to be held open. */
class NeighbourTest {
  private static final int FOLDERS = 11;
  private static final int MESSAGES = FOLDERS * 200;
  private static final byte[] RAW = about("Many").bytes();

  @AutoClose
  private final SandboxBridge bridge =
      SandboxBridge.start(IntStream.range(0, MESSAGES).mapToObj(NeighbourTest::message).toList());

  @AutoClose private Mail mail;

  @BeforeEach
  void open(@TempDir Path home) {
    Map<String, String> environment = new HashMap<>(bridge.environment());
    environment.put("PROTON_TOOL_HOME", home.toString());
    mail = Mail.open(environment);
  }

  @Test
  void atMostEightConnectionsAreMade() {
    searchEverywhereTwice();

    assertThat(bridge.counters().sessions()).isEqualTo(8);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "ID", "LOGIN", "EXAMINE"})
  void afterOneRefusalItMakesDoWithThoseThatItHas(String refusedAt) {
    bridge.faults().limitSessions(3, refusedAt);

    searchEverywhereTwice();

    assertThat(bridge.counters().sessions()).isEqualTo(4);
  }

  @Test
  void aServerWithNoRoomAtAllIsNamedAsThat() {
    bridge.faults().limitSessions(0, "");

    assertThat(assertThrows(ToolException.class, mail::listFolders))
        .returns(ErrorCode.UNREACHABLE, ToolException::code)
        .hasMessageContaining("no more connections");
  }

  private void searchEverywhereTwice() {
    Search search = Search.builder().allFolders(true).build();
    assertThat(mail.search(search).total()).isEqualTo(MESSAGES);
    assertThat(mail.search(search).total()).isEqualTo(MESSAGES);
  }

  private static SandboxMessage message(int n) {
    return SandboxMessage.of("Folders/F" + n % FOLDERS, MailFixture.START.plusSeconds(n), RAW);
  }
}
