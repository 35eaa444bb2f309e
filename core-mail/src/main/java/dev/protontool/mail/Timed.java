package dev.protontool.mail;

import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * What is still to be done for a mail: its sending, a reminder, or both.
 *
 * @param id for {@link Later#cancel}
 * @param sendWhen {@code sendAt} with its weekday and zone
 * @param remindWhen the same for {@code remindAt}
 */
public record Timed(
    String id,
    @Nullable OffsetDateTime sendAt,
    @Nullable String sendWhen,
    @Nullable OffsetDateTime remindAt,
    @Nullable String remindWhen) {}
