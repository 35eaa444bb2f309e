/** Checks that requests make of themselves. */
@NullMarked
package dev.protontool.mail.internal.arguments;

import org.jspecify.annotations.NullMarked;
