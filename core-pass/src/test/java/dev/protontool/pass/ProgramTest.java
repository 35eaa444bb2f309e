package dev.protontool.pass;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.pass.PassFault;
import dev.protontool.sandbox.pass.PassSession;
import dev.protontool.sandbox.pass.SampleVaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramTest extends PassFixture {
  @ParameterizedTest
  @CsvSource({
    "REVOKED,LOGGED_OUT",
    "DEAD_SESSION,NOT_LOGGED_IN",
    "LOCKED,LOCKED",
    "KEYRING_UNREACHABLE,KEYRING_UNAVAILABLE",
    "WRONG_KEY,KEYRING_UNAVAILABLE",
    "NETWORK,UNREACHABLE",
    "KERNEL_KEYRING_BARRED,KEYRING_UNAVAILABLE",
    "SHARE_DELETED,NOT_FOUND",
    "CONTENTS_HIDDEN,NOT_PERMITTED",
    "CRASH,FAILED",
    "NOT_JSON,FAILED",
    "FLOOD,TOO_LARGE",
    "HANG,TIMEOUT"
  })
  void eachFaultHasItsOwnErrorAndLeavesNothingBehind(PassFault fault, ErrorCode code) {
    environment.put("PROTON_TIMEOUT_SECONDS", fault == PassFault.HANG ? "1" : "60");
    sandbox.setFault(fault);
    Pass pass = open();
    ToolException error =
        catchThrowableOfType(
            ToolException.class, () -> pass.createHandoff(SHOP_REF, "password", REASON));
    assertThat(error.code()).isEqualTo(code);
    assertThat(error).hasNoCause().hasMessageNotContainingAny(SampleVaults.SHOP_PASSWORD, "Error");
    assertThat(handoffs).isEmptyDirectory();
    assertThat(ProcessHandle.current().children()).isEmpty();
  }

  @Test
  void aMissingItemShareOrSessionIsNamed() {
    Pass pass = open();
    refusal(
        ErrorCode.NOT_FOUND,
        () -> pass.listFields(new ItemRef(SHOP_REF.shareId(), "gone"), REASON));
    refusal(ErrorCode.NOT_FOUND, () -> pass.listItems(ItemQuery.ALL.inShare("gone")));
    sandbox.setSession(PassSession.NONE);
    assertThat(refusal(ErrorCode.NOT_LOGGED_IN, pass::listVaults))
        .contains("pass-cli info", "same session folder");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.10.0", "2.0.2", "2.0.3"})
  void anOldReleaseIsAskedForNothingButItsVersion(String version) {
    sandbox.setVersion(version);
    assertThat(refusal(ErrorCode.CLI_TOO_OLD, () -> open().listItems(ItemQuery.ALL)))
        .contains(version, "2.1.0");
    assertThat(sandbox.roundTrips()).isEmpty();
  }

  @Test
  void aDowngradeBehindTheSameExecutableShowsNoSecret() {
    Pass pass = open();
    pass.listVaults();
    sandbox.setVersion("2.0.2");
    refusal(ErrorCode.CLI_TOO_OLD, () -> pass.listItems(ItemQuery.ALL));
  }

  @Test
  void theSettingIsTheOnlyExecutableElseTheInstallFolderThenPath() throws IOException {
    Path onPath = Files.createDirectory(home.resolve("path"));
    environment.remove("PASS_CLI_PATH");
    assertThat(refusal(ErrorCode.CLI_MISSING, open()::listVaults)).contains("pass setup");

    environment.put("PATH", "relative:" + onPath);
    Files.createSymbolicLink(onPath.resolve("pass-cli"), sandbox.executable());
    assertThat(open().listVaults().vaults()).hasSize(2);

    Path installed = Files.createDirectories(home.resolve(".local/bin")).resolve("pass-cli");
    assertThat(Files.writeString(installed, "#!/bin/sh\necho other\n").toFile().setExecutable(true))
        .isTrue();
    assertThat(refusal(ErrorCode.FAILED, open()::listVaults)).contains(installed.toString());

    environment.put("PASS_CLI_PATH", home.resolve("absent").toString());
    assertThat(refusal(ErrorCode.CLI_MISSING, open()::listVaults)).contains("PASS_CLI_PATH");
  }

  @Test
  void theKeyVariablesGoThroughAndLoginSecretsAndLogLevelsDoNot() {
    Map<String, String> needed =
        Map.of(
            "PROTON_PASS_ENCRYPTION_KEY",
            " k ",
            "PROTON_PASS_LINUX_KEYRING",
            "dbus",
            "DBUS_SESSION_BUS_ADDRESS",
            "bus",
            "XDG_RUNTIME_DIR",
            "/run/x",
            "XDG_DATA_HOME",
            "/data",
            "HTTPS_PROXY",
            "proxy",
            "PROTON_PASS_ENVIRONMENT",
            "prod",
            "SystemRoot",
            "C:");
    List<String> withheld =
        List.of(
            "PASS_LOG_LEVEL",
            "MUON_LOG_LEVEL",
            "PROTON_PASS_PERSONAL_ACCESS_TOKEN",
            "PROTON_BRIDGE_PASSWORD",
            "PROTON_PASS_AGENT_REASON");
    environment.putAll(needed);
    withheld.forEach(name -> environment.put(name, "x"));
    open().listVaults();
    assertThat(sandbox.calls().get(1).environment())
        .containsAllEntriesOf(needed)
        .containsEntry("NO_COLOR", "1")
        .containsKey("HOME")
        .doesNotContainKeys(withheld.toArray(String[]::new));
  }

  @Test
  void aCancelledCallEndsItsProcess() throws Exception {
    sandbox.setFault(PassFault.HANG);
    Pass pass = open();
    FutureTask<String> call = new FutureTask<>(() -> refusal(ErrorCode.FAILED, pass::listVaults));
    Thread caller = new Thread(call);
    caller.start();
    eventually(() -> !sandbox.roundTrips().isEmpty());
    caller.interrupt();
    assertThat(call.get()).contains("cancelled");
    assertThat(ProcessHandle.current().children()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "PROTON_PASS_DISABLE_SECRET_READ,true", "PROTON_PASS_HANDOFF_TTL_SECONDS,0",
        "PROTON_PASS_HANDOFF_TTL_SECONDS,301", "PROTON_PASS_ACCESS_POLICY,''",
    "PROTON_PASS_HANDOFF_DIR,relative", "PROTON_PASS_HANDOFF_DIR,/",
        "PROTON_PASS_HANDOFF_DIR,//tmp/share", "PROTON_PASS_HANDOFF_DIR,/tmp/../tmp/x",
    "PROTON_PASS_HANDOFF_DIR,/no/such/parent", "PROTON_PASS_APPROVAL,maybe"
  })
  void aBadSettingStopsTheStartAndIsNamed(String key, String value) {
    environment.put(key, value);
    assertThat(refusal(ErrorCode.NOT_CONFIGURED, this::open)).contains(key);
    assertThat(sandbox.calls()).isEmpty();
  }
}
