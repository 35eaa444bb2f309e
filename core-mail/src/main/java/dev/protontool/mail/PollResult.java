package dev.protontool.mail;

import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The next batch of mail that has entered a folder, oldest first.
 *
 * @param checkpoint marks the end of this batch, for {@link Poll#commit()}
 * @param more other new mail waits behind this batch
 * @param rebased the server renumbered the folder, and the cursor was carried over by arrival time
 */
public record PollResult(
    List<Row> messages,
    String checkpoint,
    boolean more,
    @Sparse boolean rebased,
    @Nullable String note,
    @Sparse List<MessageRef> skipped)
    implements Untrusted {}
