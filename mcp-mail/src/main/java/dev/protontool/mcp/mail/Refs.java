package dev.protontool.mcp.mail;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mcp.internal.tools.Call;
import dev.protontool.mcp.internal.tools.Parameter;

/** The arguments that name messages. The server's instructions explain them once for all tools. */
final class Refs {
  static final Parameter FOLDER = Parameter.text("folder", "Default INBOX");
  static final Parameter UID = Parameter.number("uid", "");
  static final Parameter UIDS = Parameter.numbers("uids", "Several messages, in place of uid");
  static final Parameter UIDVALIDITY = Parameter.number("uidvalidity", "");

  private Refs() {}

  static String folder(Call call) {
    return call.text(FOLDER.name(), MessageRef.INBOX);
  }

  static MessageRef one(Call call) {
    return new MessageRef(
        folder(call), call.requiredNumber(UID.name()), call.number(UIDVALIDITY.name()));
  }

  static MessageRefs several(Call call) {
    return new MessageRefs(
        folder(call), call.numbers(UIDS.name()), call.number(UIDVALIDITY.name()));
  }

  static boolean areSeveral(Call call) {
    call.requireOneOf(UID.name(), UIDS.name());
    return call.has(UIDS.name());
  }
}
