/** The log of changes, refusals and failures. */
@NullMarked
package dev.protontool.safety.shared.audit;

import org.jspecify.annotations.NullMarked;
