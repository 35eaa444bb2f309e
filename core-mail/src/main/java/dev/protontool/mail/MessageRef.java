package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.safety.shared.intake.MessageName;
import dev.protontool.safety.shared.intake.NotContent;
import org.jspecify.annotations.Nullable;

/**
 * Names one message. Results always give all three parts.
 *
 * @param uidvalidity the numbering that {@code uid} belongs to; when null, a read checks the value
 *     last reported for the folder
 */
public record MessageRef(@NotContent String folder, long uid, @Nullable Long uidvalidity)
    implements MessageName {
  /** The folder that is meant when none is named. */
  public static final String INBOX = "INBOX";

  /** Finds the folder that holds drafts, whatever it is called. */
  public static final String DRAFTS = "Drafts";

  public MessageRef {
    Require.folderName("folder", folder);
    Require.imapNumber("uid", uid);
    Require.imapNumber("uidvalidity", uidvalidity);
  }
}
