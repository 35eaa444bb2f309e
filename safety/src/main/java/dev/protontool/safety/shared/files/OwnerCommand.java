package dev.protontool.safety.shared.files;

import java.nio.file.Path;

/** Spells the {@code proton-tool} command so that it works when the owner pastes it. */
public final class OwnerCommand {
  private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

  private OwnerCommand() {}

  /** A packaged launcher says where it is, since a bundle is on nobody's PATH. */
  public static String of(String subcommand) {
    String bin = System.getProperty("proton-tool.bin", "");
    return (bin.isEmpty() ? "proton-tool" : quoted(Path.of(bin, "proton-tool").toString()))
        + " "
        + subcommand;
  }

  /** The same for a private folder that the owner's shell does not know of. */
  public static String in(Path privateFolder, String subcommand) {
    String folder = privateFolder.toString();
    return (WINDOWS
            ? "set \"PROTON_TOOL_HOME=" + folder + "\" && "
            : "PROTON_TOOL_HOME=" + quoted(folder) + " ")
        + of(subcommand);
  }

  private static String quoted(String word) {
    if (word.matches(WINDOWS ? "[\\w\\\\:.-]+" : "[\\w/.-]+")) {
      return word;
    }
    return WINDOWS ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
  }
}
