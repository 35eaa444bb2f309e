/** The one way to a change or a secret, and what it checks on the way. */
@NullMarked
package dev.protontool.safety.shared.gate;

import org.jspecify.annotations.NullMarked;
