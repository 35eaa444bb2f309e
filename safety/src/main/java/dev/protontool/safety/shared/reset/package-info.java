/** The owner's way out of state that is full or damaged. */
@NullMarked
package dev.protontool.safety.shared.reset;

import org.jspecify.annotations.NullMarked;
