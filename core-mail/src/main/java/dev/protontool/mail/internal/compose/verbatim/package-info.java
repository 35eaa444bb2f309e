/** Outgoing text with nothing left out, and what may be typed into it. */
@NullMarked
package dev.protontool.mail.internal.compose.verbatim;

import org.jspecify.annotations.NullMarked;
