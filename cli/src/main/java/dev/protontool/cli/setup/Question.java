package dev.protontool.cli.setup;

import dev.protontool.safety.shared.settings.Setting;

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
}
