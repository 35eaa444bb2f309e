package dev.protontool.safety.shared.files;

import dev.protontool.safety.shared.text.Shell;
import java.nio.file.Path;

/** Spells the {@code proton-tool} command so that it works when the owner pastes it. */
public final class OwnerCommand {
  private OwnerCommand() {}

  /** A packaged launcher says where it is, since a bundle is on nobody's PATH. */
  public static String of(String subcommand) {
    String bin = System.getProperty("proton-tool.bin", "");
    String name = Shell.HERE == Shell.POWERSHELL ? "proton-tool.cmd" : "proton-tool";
    return (bin.isEmpty() ? "proton-tool" : Shell.HERE.run(Path.of(bin, name).toString()))
        + " "
        + subcommand;
  }

  /** The same for a private folder that the owner's shell does not know of. */
  public static String in(Path privateFolder, String subcommand) {
    return Shell.HERE.setting("PROTON_TOOL_HOME", privateFolder.toString()) + of(subcommand);
  }
}
