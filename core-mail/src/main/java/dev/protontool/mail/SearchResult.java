package dev.protontool.mail;

import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of matches, in the order that was asked for.
 *
 * @param complete false when time ran out, or the server shows only a folder's newest mail, so
 *     older mail may still match
 * @param total the matches on all pages; null where counting them would load many more messages
 * @param nextCursor continues after a full page, or after time ran out; null at the end
 * @param searchedBackTo how far back an incomplete search got, if it began with the newest
 * @param notSearched how many messages, on this page and before it, had documents that might match
 *     and were not looked into
 * @param skipped messages that could not be read, and so might match
 * @param skippedFolders folders that the server lists but would not open, or shows only in part
 */
public record SearchResult(
    List<Row> messages,
    boolean complete,
    @Nullable Integer total,
    @Nullable String nextCursor,
    @Nullable OffsetDateTime searchedBackTo,
    @Sparse int notSearched,
    @Sparse List<MessageRef> skipped,
    @NotContent @Sparse List<String> skippedFolders)
    implements Untrusted {}
