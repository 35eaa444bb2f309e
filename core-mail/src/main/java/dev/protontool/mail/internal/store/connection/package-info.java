/** Logging in, and the connections that stay open between calls. */
@NullMarked
package dev.protontool.mail.internal.store.connection;

import org.jspecify.annotations.NullMarked;
