package dev.protontool.mail;

import org.jspecify.annotations.Nullable;

/**
 * Whether the cache is kept across runs.
 *
 * @param problem why it could not be, although PROTON_CACHE_ON_DISK asks for it; or null
 */
public record CacheStatus(boolean onDisk, @Nullable String problem) {}
