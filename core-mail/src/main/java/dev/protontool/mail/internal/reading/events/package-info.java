/** The meetings that mail tells of. */
@NullMarked
package dev.protontool.mail.internal.reading.events;

import org.jspecify.annotations.NullMarked;
