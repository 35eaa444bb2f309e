package dev.protontool.mail;

import dev.protontool.safety.shared.intake.NotContent;

/** A folder's counts, as the server gives them now. */
public record FolderStatus(
    @NotContent String folder, long total, long unread, long uidnext, long uidvalidity) {}
