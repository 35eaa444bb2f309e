/** What is known of each mailbox, in memory only, and how it is kept true. */
@NullMarked
package dev.protontool.mail.internal.index;

import org.jspecify.annotations.NullMarked;
