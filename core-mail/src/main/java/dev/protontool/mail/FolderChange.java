package dev.protontool.mail;

import dev.protontool.safety.internal.intake.NotContent;
import dev.protontool.safety.internal.json.Sparse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the server lists after a change of folders or labels.
 *
 * @param folder the one that was created or renamed
 * @param notDeleted labels that are still there, though others of the call were deleted
 */
public record FolderChange(
    @NotContent @Nullable Folder folder,
    @NotContent @Sparse List<String> deleted,
    @NotContent @Sparse List<String> notDeleted) {}
