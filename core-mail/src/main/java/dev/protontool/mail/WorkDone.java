package dev.protontool.mail;

import org.jspecify.annotations.Nullable;

/**
 * What one run did.
 *
 * @param filed how many messages the rules changed
 * @param held how many orders it found that cannot be carried out
 * @param trouble what has put some work off, such as a server that is away
 */
public record WorkDone(
    int woken, int sent, int reminded, int filed, int held, @Nullable String trouble) {
  public static final WorkDone NOTHING = new WorkDone(0, 0, 0, 0, 0, null);
}
