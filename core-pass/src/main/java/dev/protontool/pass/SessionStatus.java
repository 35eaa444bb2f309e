package dev.protontool.pass;

import org.jspecify.annotations.Nullable;

/**
 * Whether pass-cli is logged in.
 *
 * @param sessionKind {@code user}, {@code token} or {@code agent}; null without a session
 * @param hint without a session, what to do about it
 */
public record SessionStatus(
    boolean authenticated,
    @Nullable String sessionKind,
    String cliVersion,
    @Nullable String hint) {}
