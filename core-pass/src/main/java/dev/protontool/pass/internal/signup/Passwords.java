package dev.protontool.pass.internal.signup;

import dev.protontool.safety.Secret;
import java.security.SecureRandom;
import java.util.List;

/** Random passwords that pass the usual rules of a sign-up form. */
final class Passwords {
  private static final List<String> CLASSES =
      List.of("abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789", "!@#$%*-_");

  private Passwords() {}

  /** Draws again until each class is there, which keeps all such passwords equally likely. */
  static Secret generate(int length) {
    SecureRandom random = new SecureRandom();
    String alphabet = String.join("", CLASSES);
    while (true) {
      StringBuilder drawn = new StringBuilder();
      random.ints(length, 0, alphabet.length()).forEach(at -> drawn.append(alphabet.charAt(at)));
      if (CLASSES.stream().allMatch(kind -> drawn.chars().anyMatch(c -> kind.indexOf(c) >= 0))) {
        return new Secret(drawn.toString());
      }
    }
  }
}
