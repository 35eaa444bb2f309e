package dev.protontool.mail;

import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.json.Sparse;

/**
 * A preview as the answer to a dry run, or as the details of a refusal for want of confirmation.
 *
 * @param needsApproval going ahead puts the question to a person, whoever confirms it
 */
public record Previewed(@Sparse boolean dryRun, @Sparse boolean needsApproval, Preview preview)
    implements Untrusted {}
