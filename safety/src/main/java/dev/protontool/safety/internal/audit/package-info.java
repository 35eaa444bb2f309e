/** The log of changes, refusals and failures. */
@NullMarked
package dev.protontool.safety.internal.audit;

import org.jspecify.annotations.NullMarked;
