package dev.protontool.mail;

import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a plan has got, over all of its calls.
 *
 * @param left above 0, the same {@code planId} goes on
 * @param undoId reverses all that has been done
 * @param failures the first of them
 * @param saved the first of the files that were written
 * @param expires when those are removed; null when they persist
 */
public record PlanResult(
    @NotContent String planId,
    int done,
    int failed,
    int left,
    @NotContent @Nullable String undoId,
    @NotContent @Sparse List<Failure> failures,
    @Sparse List<String> saved,
    @Sparse int moreSaved,
    @Nullable OffsetDateTime expires,
    @NotContent @Sparse List<String> notes)
    implements Untrusted {}
