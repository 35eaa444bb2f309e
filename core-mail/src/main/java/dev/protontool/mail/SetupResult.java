package dev.protontool.mail;

import org.jspecify.annotations.Nullable;

/**
 * How an attempt to set up an account went. Each problem is in plain words, and null if there was
 * none.
 *
 * @param saved whether the settings were written, which for a new account or password needs both
 *     servers to accept the login
 * @param storeProblem why the password could not be saved with them, or not be read
 * @param password where the password is now; {@code NONE} for a typed one that was not stored
 * @param cacheProblem why the cache on disk is not as the settings ask
 */
public record SetupResult(
    boolean saved,
    Login imap,
    @Nullable String imapProblem,
    Login smtp,
    @Nullable String smtpProblem,
    PasswordSource password,
    @Nullable String storeProblem,
    @Nullable String cacheProblem) {

  /** How one server took the login. */
  public enum Login {
    ACCEPTED,
    REFUSED,
    /** It could not be reached, which says nothing about the password. */
    AWAY,
    /** There was no password to try. */
    UNTRIED
  }
}
