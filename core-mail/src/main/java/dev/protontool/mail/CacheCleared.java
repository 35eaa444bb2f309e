package dev.protontool.mail;

/** How much the cache on disk held. */
public record CacheCleared(long bytes) {}
