package dev.protontool.mcp.mail;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.SentDrafts;
import dev.protontool.mcp.common.tools.Call;
import dev.protontool.mcp.common.tools.Parameter;
import java.util.List;
import java.util.stream.Stream;

/** The arguments that name messages. The server's instructions explain them once for all tools. */
final class Refs {
  static final Parameter FOLDER = Parameter.text("folder", "Default INBOX");
  static final Parameter UID = Parameter.number("uid", "");
  static final Parameter UIDS = Parameter.numbers("uids", "In place of uid; at most 50 by default");
  static final Parameter UIDVALIDITY = Parameter.number("uidvalidity", "");

  private static final Parameter IN_DRAFTS = Parameter.text(FOLDER.name(), "Default Drafts");

  static final List<Parameter> DRAFT =
      List.of(IN_DRAFTS, UID.asRequired(), UIDVALIDITY.asRequired());
  static final List<Parameter> DRAFTS =
      List.of(
          IN_DRAFTS,
          UID,
          Parameter.numbers(UIDS.name(), "In place of uid; at most " + SentDrafts.MOST),
          UIDVALIDITY.asRequired());

  private Refs() {}

  /** The arguments of a tool that changes or answers one message. */
  static List<Parameter> messageAnd(Parameter... more) {
    return Stream.concat(
            Stream.of(FOLDER, UID.asRequired(), UIDVALIDITY.asRequired()), Stream.of(more))
        .toList();
  }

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

  static MessageRef draft(Call call) {
    return new MessageRef(
        call.text(FOLDER.name(), MessageRef.DRAFTS),
        call.requiredNumber(UID.name()),
        call.number(UIDVALIDITY.name()));
  }

  static MessageRefs drafts(Call call) {
    return new MessageRefs(
        call.text(FOLDER.name(), MessageRef.DRAFTS),
        call.numbers(UIDS.name()),
        call.number(UIDVALIDITY.name()));
  }

  static MessageRefs any(Call call) {
    return areSeveral(call)
        ? several(call)
        : new MessageRefs(folder(call), List.of(one(call).uid()), call.number(UIDVALIDITY.name()));
  }

  static boolean areSeveral(Call call) {
    call.requireOneOf(UID.name(), UIDS.name());
    return call.has(UIDS.name());
  }
}
