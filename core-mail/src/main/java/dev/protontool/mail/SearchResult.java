package dev.protontool.mail;

import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of matches, newest arrival first.
 *
 * @param complete false when time ran out before the page was full, so older mail may still match
 * @param nextCursor continues after a full page, or after time ran out; null at the end
 * @param searchedBackTo how far back an incomplete search got
 * @param skipped messages that could not be read, and so might match
 * @param skippedFolders folders that the server lists but would not open
 */
public record SearchResult(
    List<Row> messages,
    boolean complete,
    @Nullable String nextCursor,
    @Nullable OffsetDateTime searchedBackTo,
    @Sparse List<MessageRef> skipped,
    @NotContent @Sparse List<String> skippedFolders)
    implements Untrusted {}
