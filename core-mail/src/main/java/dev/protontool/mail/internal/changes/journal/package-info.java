/** Records on disk what would put each change back. */
@NullMarked
package dev.protontool.mail.internal.changes.journal;

import org.jspecify.annotations.NullMarked;
