package dev.protontool.mail;

import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;

/**
 * The messages of a thread from every folder, each once, oldest first.
 *
 * @param complete false when time ran out before every folder was looked through; ask again
 * @param olderOmitted how many of the oldest messages are left out of a very long thread
 * @param skipped messages that could not be read, and so might belong to it
 * @param skippedFolders folders that the server lists but would not open
 */
public record Conversation(
    List<Row> messages,
    boolean complete,
    @Sparse int olderOmitted,
    @Sparse List<MessageRef> skipped,
    @NotContent @Sparse List<String> skippedFolders)
    implements Untrusted {}
