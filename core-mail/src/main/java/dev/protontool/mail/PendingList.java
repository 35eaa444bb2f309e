package dev.protontool.mail;

import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The work that was ordered for later.
 *
 * @param nextOffset where the list goes on; null at its end
 * @param finished what has ended in the last week, newest first, on the first page
 * @param lastRun when a server or the service last looked for what is due
 * @param service whether the service is installed
 */
public record PendingList(
    List<StandingOrder> pending,
    @Nullable Integer nextOffset,
    @Sparse List<StandingOrder> finished,
    @Nullable OffsetDateTime lastRun,
    boolean service,
    @NotContent @Sparse List<String> notes)
    implements Untrusted {}
