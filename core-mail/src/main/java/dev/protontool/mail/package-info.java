/**
 * Proton Mail Bridge, or any IMAP host, as a library. Start at {@link dev.protontool.mail.Mail}.
 */
@NullMarked
package dev.protontool.mail;

import org.jspecify.annotations.NullMarked;
