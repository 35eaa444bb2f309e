package dev.protontool.mail;

import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the server lists after a change of folders or labels.
 *
 * @param folder the one that was created or renamed
 * @param notDeleted labels that are still there, though others of the call were deleted
 * @param undoId for {@link Mail#undo}; null after creating, as no folder is ever deleted
 */
public record FolderChange(
    @NotContent @Nullable Folder folder,
    @NotContent @Sparse List<String> deleted,
    @NotContent @Sparse List<String> notDeleted,
    @NotContent @Nullable String undoId) {}
