package dev.protontool.safety;

import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * The details of {@code approval_required} after a person's no.
 *
 * @param pausedUntil before this nobody is asked again; null while questions go on
 */
public record Declined(boolean declined, @Nullable OffsetDateTime pausedUntil) {}
