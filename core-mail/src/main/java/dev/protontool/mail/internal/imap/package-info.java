/** IMAP commands over Angus Mail's protocol layer, and the connections that carry them. */
@NullMarked
package dev.protontool.mail.internal.imap;

import org.jspecify.annotations.NullMarked;
