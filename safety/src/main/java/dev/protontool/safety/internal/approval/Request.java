package dev.protontool.safety.internal.approval;

import java.util.function.Supplier;

/**
 * An action that needs a person's yes.
 *
 * @param key the same for exactly the same action, and for no other
 * @param text what the person is shown; made only when someone has to be asked
 */
public record Request(String key, Supplier<RequestText> text) {}
