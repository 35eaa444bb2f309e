/** Sending and drafting: from a request to one checked message, and on to the server. */
@NullMarked
package dev.protontool.mail.internal.sending;

import org.jspecify.annotations.NullMarked;
