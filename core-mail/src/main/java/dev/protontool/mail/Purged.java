package dev.protontool.mail;

import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;

/**
 * The paths of saved attachments that are gone.
 *
 * @param notRemoved those that could not be removed, and will be tried again
 */
public record Purged(List<String> removed, @Sparse List<String> notRemoved) implements Untrusted {}
