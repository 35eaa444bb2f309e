/** Writes made-up mail and its attachments. */
@NullMarked
package dev.protontool.sandbox.internal.compose;

import org.jspecify.annotations.NullMarked;
