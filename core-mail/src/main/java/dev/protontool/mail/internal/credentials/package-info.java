/** Keeps the mail password in the operating system's credential store. */
@NullMarked
package dev.protontool.mail.internal.credentials;

import org.jspecify.annotations.NullMarked;
