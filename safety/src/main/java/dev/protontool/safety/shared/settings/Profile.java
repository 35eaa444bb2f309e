package dev.protontool.safety.shared.settings;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.OwnerCommand;
import dev.protontool.safety.shared.files.PrivateFolder;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** One of the accounts that run side by side. Its name is in lower case. */
public record Profile(String name) {
  private static final String DEFAULT = "default";

  public static Profile from(Map<String, String> environment) {
    String typed = environment.getOrDefault(Setting.PROTON_PROFILE.name(), "").strip();
    if (typed.isEmpty()) {
      return new Profile(DEFAULT);
    }
    if (!typed.matches("[A-Za-z0-9][A-Za-z0-9_-]{0,39}")) {
      throw new ToolException(
          ErrorCode.NOT_CONFIGURED,
          "A profile's name is up to 40 ASCII letters, digits, - and _, and starts with a letter or digit. Correct PROTON_PROFILE or --profile.");
    }
    return new Profile(typed.toLowerCase(Locale.ROOT));
  }

  /** The folder that holds the folder of each named profile. */
  public static Path allIn(PrivateFolder shared) {
    return shared.path().resolve("profiles");
  }

  public boolean isDefault() {
    return name.equals(DEFAULT);
  }

  /** What the owner types to run a subcommand, such as {@code mail setup}, on this profile. */
  public String command(String subcommand) {
    return OwnerCommand.of(withOption(subcommand));
  }

  String withOption(String subcommand) {
    return isDefault() ? subcommand : "--profile " + name + " " + subcommand;
  }

  PrivateFolder homeIn(PrivateFolder shared) {
    return isDefault() ? shared : new PrivateFolder(allIn(shared).resolve(name));
  }
}
