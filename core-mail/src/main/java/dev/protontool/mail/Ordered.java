package dev.protontool.mail;

import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A snooze or a rule that now stands, or an order that was cancelled.
 *
 * @param due null for a rule, and after a cancel
 * @param when the same with its weekday and zone
 * @param changed the mail that was moved at once
 */
public record Ordered(
    @NotContent String id,
    StandingOrder.Kind kind,
    @Sparse boolean cancelled,
    @Nullable OffsetDateTime due,
    @NotContent @Nullable String when,
    @Nullable Changed changed,
    @NotContent @Sparse List<String> notes) {}
