/** Reads a server's ENVELOPE and BODYSTRUCTURE replies. */
@NullMarked
package dev.protontool.mail.internal.store.envelope;

import org.jspecify.annotations.NullMarked;
