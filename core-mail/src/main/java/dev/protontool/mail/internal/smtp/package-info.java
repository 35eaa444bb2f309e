/** The way out. */
@NullMarked
package dev.protontool.mail.internal.smtp;

import org.jspecify.annotations.NullMarked;
