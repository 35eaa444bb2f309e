/** Hands a message to the SMTP server. */
@NullMarked
package dev.protontool.mail.internal.smtp;

import org.jspecify.annotations.NullMarked;
