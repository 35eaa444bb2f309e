package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A message that was sent, or saved as a draft.
 *
 * @param undoId brings back the version that this draft replaced
 * @param notes what the preview warned of, and anything that did not go as usual afterwards
 * @param timed null unless it waits in Drafts to be sent, or has a reminder
 */
public record Posted(
    @Nullable MessageRef draft,
    @Sparse boolean sent,
    @NotContent @Nullable String messageId,
    @NotContent @Sparse List<String> recipients,
    @NotContent @Sparse List<String> notes,
    @NotContent @Nullable String undoId,
    @NotContent @JsonUnwrapped @Nullable Timed timed) {}
