/** Loopback sockets, TLS, and the faults that tests ask for. */
@NullMarked
package dev.protontool.sandbox.internal.net;

import org.jspecify.annotations.NullMarked;
