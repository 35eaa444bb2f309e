/** Tells a message's own words from its quotations and links. */
@NullMarked
package dev.protontool.mail.internal.prose;

import org.jspecify.annotations.NullMarked;
