/** Writes mail to files for its owner. */
@NullMarked
package dev.protontool.mail.internal.export;

import org.jspecify.annotations.NullMarked;
