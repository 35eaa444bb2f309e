/** The one way in for a stranger's words. */
@NullMarked
package dev.protontool.safety.internal.intake;

import org.jspecify.annotations.NullMarked;
