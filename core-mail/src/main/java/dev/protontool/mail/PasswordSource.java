package dev.protontool.mail;

/** Where an account's password is, as the credential store answers just now. */
public enum PasswordSource {
  STORE,
  /** In PROTON_BRIDGE_PASSWORD, and not in the store. */
  ENVIRONMENT,
  /** One was stored, but the store has none for this user, host and port. */
  LOST,
  /** One was stored, but the store is locked or not running. */
  OUT_OF_REACH,
  /** None was ever stored. A client's configuration may still give one. */
  NONE
}
