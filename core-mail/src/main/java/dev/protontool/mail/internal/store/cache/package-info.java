/** What is known of each mailbox and message, within a budget of memory. */
@NullMarked
package dev.protontool.mail.internal.store.cache;

import org.jspecify.annotations.NullMarked;
