/** The one way to a change or a secret, and what it checks on the way. */
@NullMarked
package dev.protontool.safety.internal.gate;

import org.jspecify.annotations.NullMarked;
