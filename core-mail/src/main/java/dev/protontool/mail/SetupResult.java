package dev.protontool.mail;

import org.jspecify.annotations.Nullable;

/**
 * How an attempt to set up an account went. Each problem is in plain words, and null if there was
 * none.
 *
 * @param saved whether the settings were written, which for a new account or password needs both
 *     servers to accept the login
 * @param storeProblem why the password was not saved with them
 */
public record SetupResult(
    boolean saved,
    @Nullable String imapProblem,
    @Nullable String smtpProblem,
    @Nullable String storeProblem) {}
