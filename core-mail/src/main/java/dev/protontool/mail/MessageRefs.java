package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Require;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Several messages of one folder, each once, in the order given. See {@link MessageRef}. */
public record MessageRefs(String folder, List<Long> uids, @Nullable Long uidvalidity) {
  public MessageRefs {
    Require.folderName("folder", folder);
    Require.that(!uids.isEmpty(), "uids must hold at least one UID.");
    uids.forEach(uid -> Require.imapNumber("Each of uids", uid));
    Require.imapNumber("uidvalidity", uidvalidity);
    uids = uids.stream().distinct().toList();
  }
}
