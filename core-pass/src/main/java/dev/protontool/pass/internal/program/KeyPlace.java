package dev.protontool.pass.internal.program;

/**
 * Where pass-cli looks for the key of its session.
 *
 * @param provider keyring, fs or env
 * @param keyring on Linux, which keyring: kernel or dbus
 * @param bus the address of the session bus, or empty
 */
record KeyPlace(String provider, String keyring, String bus) {
  static final String KEYRING = "keyring";

  /** Only with a keyring does pass-cli take a missing key for a reason to log out. */
  boolean mayWipe() {
    return provider.equals(KEYRING);
  }

  String spelled() {
    return "PROTON_PASS_KEY_PROVIDER="
        + provider
        + (mayWipe() ? " and PROTON_PASS_LINUX_KEYRING=" + keyring : "");
  }
}
