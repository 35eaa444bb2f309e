/** The rules for mail that is sent or drafted. */
@NullMarked
package dev.protontool.safety.shared.outgoing;

import org.jspecify.annotations.NullMarked;
