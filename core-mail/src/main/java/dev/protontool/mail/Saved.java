package dev.protontool.mail;

import dev.protontool.safety.Untrusted;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Attachments that are now on disk.
 *
 * @param saved their paths, which end in names that the sender chose
 * @param expires when they are removed; null when they persist
 */
public record Saved(List<String> saved, @Nullable OffsetDateTime expires) implements Untrusted {}
