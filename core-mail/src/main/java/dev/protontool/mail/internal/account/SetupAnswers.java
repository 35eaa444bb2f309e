package dev.protontool.mail.internal.account;

import dev.protontool.mail.internal.credentials.StoredPasswords;
import dev.protontool.mail.internal.network.Endpoint;
import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Clock;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes sure that what setup saves is something a server can start with. */
final class SetupAnswers {
  private SetupAnswers() {}

  static Map<Setting, String> read(Map<String, String> answers) {
    Map<Setting, String> values = new EnumMap<>(Setting.class);
    answers.forEach((name, value) -> values.put(setting(name), value.strip()));
    return values;
  }

  static MailSettings checked(Settings trying, StoredPasswords stored) {
    String user = trying.text(Setting.PROTON_USER).orElse("");
    if (user.isEmpty()) {
      throw new ToolException(ErrorCode.BAD_ARGUMENT, Setting.PROTON_USER + " is needed.");
    }
    if (!user.matches("\\P{Cc}{1,320}")) {
      throw trying.invalid(Setting.PROTON_USER, "one line of at most 320 characters");
    }
    // Opening an account reads every setting, and touches nothing.
    new Account(trying, Approver.NONE, Clock.systemUTC()).close();
    return MailSettings.from(trying, stored);
  }

  /** Whether all that needs a server to check it is as the settings file has it. */
  static boolean keepTheAccount(Settings trying) {
    return trying.saved(Setting.PROTON_USER).isPresent()
        && Stream.of(Setting.PROTON_USER, Setting.PROTON_HIDDEN_FOLDERS)
            .noneMatch(trying::isOverridden)
        && Stream.<Function<Settings, Endpoint>>of(Endpoint::imap, Endpoint::smtp)
            .allMatch(
                server ->
                    placeOf(server.apply(trying)).equals(placeOf(server.apply(trying.asSaved()))));
  }

  private static String placeOf(Endpoint server) {
    return server + " " + server.implicitTls();
  }

  private static Setting setting(String name) {
    return Arrays.stream(Setting.values())
        .filter(key -> key.name().equals(name) && key.belongsInFile())
        .findFirst()
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.BAD_ARGUMENT, name + " is not a key of the settings file."));
  }
}
