package dev.protontool.cli.mail;

import dev.protontool.mail.MessageRef;
import dev.protontool.safety.shared.text.Shell;

/** Commands to suggest, ready to paste. */
final class NextCommand {
  private NextCommand() {}

  static String read(MessageRef ref) {
    return command("read", ref);
  }

  static String attachment(MessageRef ref, String part) {
    return command("attachment", ref) + " --part " + Shell.HERE.quote(part);
  }

  static String command(String name, MessageRef ref) {
    String command = "proton-tool mail " + name + " " + ref.uid();
    return ref.folder().equals(MessageRef.INBOX)
        ? command
        : command + " --folder " + Shell.HERE.quote(ref.folder());
  }
}
