/** What headers say, and which of it a sender could not have written. */
@NullMarked
package dev.protontool.mail.internal.reading.headers;

import org.jspecify.annotations.NullMarked;
