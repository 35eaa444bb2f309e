/** Sockets, TLS, and what to tell the user when they fail. */
@NullMarked
package dev.protontool.mail.internal.network;

import org.jspecify.annotations.NullMarked;
