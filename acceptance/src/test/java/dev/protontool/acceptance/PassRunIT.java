package dev.protontool.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code proton-tool pass run}, between a shell and a command. */
class PassRunIT {
  @TempDir Path home;

  @Test
  void inputOutputAndStatusPassThroughWithTheSecretMasked() throws Exception {
    try (TestVault vault = TestVault.start(home)) {
      String script =
          "read line; printf '%s [' \"$line\"; printf %s \"$PW\" | dd bs=1 2>/dev/null; echo ]; echo \"$PW\" >&2; printf %s \"$PW\" >\"$0\"; exit 42";

      assertThat(Finished.run(run(vault, script), "--json"))
          .isEqualTo(new Finished(42, "--json [<concealed>]\n", "<concealed>\n"));
      assertThat(home.resolve("got")).content(UTF_8).isEqualTo(TestVault.PASSWORD);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "INT", "HUP", "USR1"})
  void aSignalReachesTheCommandWhichDecidesTheStatus(String signal) throws Exception {
    try (TestVault vault = TestVault.start(home)) {
      ProcessBuilder builder =
          run(
              vault,
              "trap 'echo caught; exit 9' %s; echo ready; for n in $(seq 200); do sleep 0.1; done"
                  .formatted(signal));
      // A build that runs in the background or under nohup hands down ignored signals.
      builder
          .command()
          .addAll(
              0,
              List.of(
                  OutsideProgram.require("perl"),
                  "-e",
                  "$SIG{INT} = $SIG{HUP} = 'DEFAULT'; exec @ARGV"));
      Process tool = builder.start();
      BufferedReader out = tool.inputReader(UTF_8);
      assertThat(out.readLine()).isEqualTo("ready");

      new ProcessBuilder("/bin/sh", "-c", "kill -s " + signal + " " + tool.pid()).start().waitFor();

      assertThat(out.readLine()).isEqualTo("caught");
      assertThat(tool.waitFor()).isEqualTo(9);
    }
  }

  private ProcessBuilder run(TestVault vault, String script) {
    Map<String, String> environment = vault.unattended();
    environment.put("LC_ALL", "C.UTF-8");
    return BuiltJar.CLI.process(
        environment,
        "pass",
        "run",
        "--env",
        "PW=Home/Shop/password",
        "--",
        "/bin/sh",
        "-c",
        script,
        home.resolve("got").toString());
  }
}
