package dev.protontool.cli.setup;

import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.text.CommaList;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** What setup asks, in order. Each answer goes by the name of its setting. */
enum Question {
  IMAP_HOST(Setting.PROTON_IMAP_HOST, "IMAP host", "127.0.0.1"),
  IMAP_PORT(Setting.PROTON_IMAP_PORT, "IMAP port", "1143"),
  IMAP_SECURITY(Setting.PROTON_IMAP_SECURITY, "IMAP security", "auto"),
  SMTP_HOST(Setting.PROTON_SMTP_HOST, "SMTP host", "127.0.0.1"),
  SMTP_PORT(Setting.PROTON_SMTP_PORT, "SMTP port", "1025"),
  SMTP_SECURITY(Setting.PROTON_SMTP_SECURITY, "SMTP security", "auto"),
  USER(Setting.PROTON_USER, "Username", ""),
  PASSWORD(Setting.PROTON_BRIDGE_PASSWORD, "Password", ""),
  /** Asked only once SMTP has refused what IMAP accepts. */
  SMTP_PASSWORD(Setting.PROTON_SMTP_PASSWORD, "SMTP password", ""),
  MODE(Setting.PROTON_MODE, "Mode", "full"),
  APPROVAL(Setting.PROTON_APPROVAL, "Approval", "unlisted"),
  ALIAS(Setting.PROTON_ALIAS_FROM, "Alias address", ""),
  HIDDEN(Setting.PROTON_HIDDEN_FOLDERS, "Hidden folders", ""),
  NAME(Setting.PROTON_FROM_NAME, "Your name", ""),
  SIGNATURE(Setting.PROTON_SIGNATURE, "Signature", ""),
  CACHE(Setting.PROTON_CACHE_ON_DISK, "Cache on disk", "");

  final Setting setting;
  final String label;
  final String usual;

  Question(Setting setting, String label, String usual) {
    this.setting = setting;
    this.label = label;
    this.usual = usual;
  }

  String key() {
    return setting.name();
  }

  /** Those whose answers go in the settings file. */
  static Stream<Question> settings() {
    return Stream.of(values()).filter(question -> !question.setting.isSecret());
  }

  boolean isOfTheLogin() {
    return compareTo(SMTP_PASSWORD) <= 0;
  }

  /** An answer as the page spells it. */
  String spelled(String answer) {
    return switch (this) {
      case PASSWORD, SMTP_PASSWORD -> answer;
      case IMAP_SECURITY, SMTP_SECURITY, MODE, APPROVAL ->
          answer.toLowerCase(Locale.ROOT).replace("organize", "organise");
      case CACHE -> answer.matches("(?i)1|true|on") ? "1" : "";
      default -> answer.replace("\r", "").strip();
    };
  }

  boolean isSame(String one, String other) {
    return this == HIDDEN
        ? Set.copyOf(CommaList.split(one)).equals(Set.copyOf(CommaList.split(other)))
        : one.equals(other);
  }
}
