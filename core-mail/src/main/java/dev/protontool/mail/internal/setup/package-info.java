/** Tries an account's settings before they are saved. */
@NullMarked
package dev.protontool.mail.internal.setup;

import org.jspecify.annotations.NullMarked;
