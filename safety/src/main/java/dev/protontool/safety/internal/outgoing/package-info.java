/** The rules for mail that is sent or drafted. */
@NullMarked
package dev.protontool.safety.internal.outgoing;

import org.jspecify.annotations.NullMarked;
