/** IMAP commands, and the connections that carry them. */
@NullMarked
package dev.protontool.mail.internal.imap;

import org.jspecify.annotations.NullMarked;
