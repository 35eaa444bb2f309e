package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Require;

/**
 * What to do with many messages.
 *
 * @param target the mark, the label, the folder, or a folder inside PROTON_ATTACH_DIR; empty for
 *     none
 * @param files which attachments to save
 * @param persist keep those past PROTON_ATTACH_TTL_SECONDS
 */
public record Job(Job.Kind kind, String target, AttachmentChoice files, boolean persist) {
  /** Named as the tools are. */
  public enum Kind {
    MARK,
    APPLY_LABEL,
    REMOVE_LABEL,
    MOVE_TO_FOLDER,
    SAVE_ATTACHMENT
  }

  public Job {
    Require.term("The folder or label", target);
  }

  public static Job of(Kind kind, String target) {
    return new Job(kind, target, AttachmentChoice.DOCUMENTS, false);
  }

  public static Job moveTo(String folder) {
    return of(Kind.MOVE_TO_FOLDER, folder);
  }

  public static Job mark(Mark mark) {
    return of(Kind.MARK, mark.toString());
  }
}
