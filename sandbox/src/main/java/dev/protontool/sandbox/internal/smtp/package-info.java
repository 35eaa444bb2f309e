/** Bridge's SMTP dialogue. */
@NullMarked
package dev.protontool.sandbox.internal.smtp;

import org.jspecify.annotations.NullMarked;
