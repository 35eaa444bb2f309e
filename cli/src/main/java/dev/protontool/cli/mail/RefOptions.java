package dev.protontool.cli.mail;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What names a message besides its UID. */
final class RefOptions {
  @Option(
      names = {"-f", "--folder"},
      paramLabel = "NAME",
      description = "The message's folder. Default: INBOX.")
  String folder = MessageRef.INBOX;

  @Option(
      names = "--uidvalidity",
      paramLabel = "N",
      description = "The numbering that the UID belongs to. Default: the one last reported.")
  @Nullable Long uidvalidity;

  MessageRef one(long uid) {
    return new MessageRef(folder, uid, uidvalidity);
  }

  MessageRefs several(List<Long> uids) {
    return new MessageRefs(folder, uids, uidvalidity);
  }

  static void require(boolean holds, String message) {
    if (!holds) {
      throw new ToolException(ErrorCode.BAD_ARGUMENT, message);
    }
  }
}
