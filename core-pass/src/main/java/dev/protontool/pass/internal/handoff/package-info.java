/** Hands a value to a script through a private file that does not outlive its use. */
@NullMarked
package dev.protontool.pass.internal.handoff;

import org.jspecify.annotations.NullMarked;
