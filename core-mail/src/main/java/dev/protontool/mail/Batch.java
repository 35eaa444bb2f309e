package dev.protontool.mail;

import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;

/**
 * What was read from several messages within one budget of text.
 *
 * @param remaining the UIDs that did not fit: ask for them next
 */
public record Batch<T>(List<T> results, @Sparse List<Failure> failed, @Sparse List<Long> remaining)
    implements Untrusted {}
