package dev.protontool.pass;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.sandbox.pass.PassFault;
import dev.protontool.sandbox.pass.PassKeyStore;
import dev.protontool.sandbox.pass.PassSession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** pass-cli wipes a login when it looks for the key in the wrong keyring. */
class KeyStoreTest extends PassFixture {
  static Stream<Arguments> logins() {
    return Stream.of(PassKeyStore.values())
        .flatMap(
            store ->
                Stream.of(PassSession.USER, PassSession.TOKEN, PassSession.AGENT)
                    .map(session -> Arguments.of(store, session)));
  }

  @AfterEach
  void theUserIsStillLoggedIn() {
    assertThat(sandbox.isLoggedIn()).isTrue();
  }

  @ParameterizedTest
  @MethodSource("logins")
  void aLoginThatWasSeenToWorkOpensWithoutItsVariables(PassKeyStore store, PassSession session)
      throws IOException {
    logIn(store);
    sandbox.setSession(session);
    assertThat(open().checkSession().authenticated()).isTrue();
    stripAsAClientDoes();
    if (store == PassKeyStore.ENVIRONMENT) {
      assertThat(refusal(ErrorCode.NOT_CONFIGURED, open()::listVaults))
          .contains("PROTON_PASS_ENCRYPTION_KEY");
      environment.put("PROTON_PASS_ENCRYPTION_KEY", "made-up-key");
    }
    sandbox.forgetCalls();
    assertThat(open().listVaults().vaults()).hasSize(2);
    assertThat(sandbox.roundTrips()).containsExactly("vault list");
    assertThat(
            Path.of(
                environment.get("PROTON_PASS_SESSION_DIR"), ".session", "proton-tool.properties"))
        .content()
        .doesNotContain("made-up-key");
  }

  @ParameterizedTest
  @EnumSource(names = {"KERNEL", "DBUS", "ENVIRONMENT"})
  void aLoginThatWasNeverSeenIsNotTried(PassKeyStore store) {
    open().checkSession();
    logIn(store);
    stripAsAClientDoes();
    sandbox.forgetCalls();
    assertThat(refusal(ErrorCode.NOT_CONFIGURED, open()::listVaults)).contains("pass status");
    assertThat(refusal(ErrorCode.NOT_CONFIGURED, open()::sessionStatus)).contains("pass status");
    assertThat(sandbox.roundTrips()).isEmpty();
  }

  @Test
  void aKeyFileSpeaksForItself() {
    stripAsAClientDoes();
    assertThat(open().listVaults().vaults()).hasSize(2);
  }

  @Test
  void aVariableThatContradictsTheRecordIsRefused() {
    logIn(PassKeyStore.DBUS);
    open().checkSession();
    sandbox.forgetCalls();
    environment.put("PROTON_PASS_LINUX_KEYRING", "kernel");
    assertThat(refusal(ErrorCode.NOT_CONFIGURED, open()::listVaults))
        .contains("PROTON_PASS_LINUX_KEYRING=dbus");
    refusal(ErrorCode.NOT_CONFIGURED, open()::checkSession);
    assertThat(sandbox.roundTrips()).isEmpty();
  }

  @Test
  void aCheckInTheWrongTerminalPutsTheLoginBack() {
    logIn(PassKeyStore.DBUS);
    stripAsAClientDoes();
    assertThat(refusal(ErrorCode.NOT_CONFIGURED, open()::checkSession))
        .contains("The login is kept");
    environment.putAll(PassKeyStore.DBUS.variables());
    assertThat(open().checkSession().authenticated()).isTrue();
  }

  @Test
  void theStatusOfAnEndedSessionGivesTheWayBackIn() {
    sandbox.setFault(PassFault.DEAD_SESSION);
    assertThat(open().sessionStatus().hint())
        .contains("two hours", "logout --force", "PROTON_PASS_PERSONAL_ACCESS_TOKEN");
  }

  private void logIn(PassKeyStore store) {
    stripAsAClientDoes();
    sandbox.setKeyStore(store);
    environment.putAll(sandbox.environment());
  }

  private void stripAsAClientDoes() {
    Stream.of(PassKeyStore.values())
        .forEach(store -> environment.keySet().removeAll(store.variables().keySet()));
  }
}
