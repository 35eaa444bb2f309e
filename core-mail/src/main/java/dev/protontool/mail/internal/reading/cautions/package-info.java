/** Signs that a message passes itself off as another's. */
@NullMarked
package dev.protontool.mail.internal.reading.cautions;

import org.jspecify.annotations.NullMarked;
