package dev.protontool.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.shared.text.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A printed command, pasted into the real shell. */
@DisabledOnOs(OS.WINDOWS)
class ShellsIT {
  @ParameterizedTest
  @EnumSource(Shell.class)
  void everyWordArrivesAsItWas(Shell shell, @TempDir Path folder) throws Exception {
    List<String> words =
        List.of(
            "allow",
            "a@b.example",
            "@home",
            "O'Neil ’s",
            "$(date) `x` $HOME",
            "a;b&c|d",
            "a,b",
            "--env",
            "-a.b",
            "#1",
            "請求書",
            "1e3",
            "007");
    Path program =
        Files.writeString(
            folder.resolve("Ada's tool"), "#!/bin/sh\nprintf '%s\\n' \"$PLACE\" \"$@\"\n");
    assertThat(program.toFile().setExecutable(true)).isTrue();
    Path pasted =
        Files.writeString(
            folder.resolve("pasted.ps1"),
            shell.setting("PLACE", "C:\\it's $here")
                + shell.run(program.toString())
                + " "
                + shell.join(words));

    ProcessBuilder process =
        shell == Shell.POSIX
            ? new ProcessBuilder("/bin/sh", pasted.toString())
            : new ProcessBuilder(
                OutsideProgram.require("pwsh"), "-NoProfile", "-File", pasted.toString());
    process
        .environment()
        .putAll(
            Map.of(
                "HOME",
                folder.toString(),
                "POWERSHELL_TELEMETRY_OPTOUT",
                "1",
                "POWERSHELL_UPDATECHECK",
                "Off"));
    Finished run = Finished.run(process);

    assertThat(run.out())
        .as(run.err())
        .isEqualTo("C:\\it's $here\n" + String.join("\n", words) + "\n");
  }
}
