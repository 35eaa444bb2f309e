package dev.protontool.mail;

import dev.protontool.safety.shared.intake.NotContent;
import java.util.List;

/** Built-in folders first, then the owner's folders, then labels. */
public record FolderList(@NotContent List<Folder> folders) {}
