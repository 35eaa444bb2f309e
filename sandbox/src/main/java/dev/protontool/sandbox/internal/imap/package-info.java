/** Speaks IMAP as Bridge does. */
@NullMarked
package dev.protontool.sandbox.internal.imap;

import org.jspecify.annotations.NullMarked;
