/** The one way in for a stranger's words. */
@NullMarked
package dev.protontool.safety.shared.intake;

import org.jspecify.annotations.NullMarked;
