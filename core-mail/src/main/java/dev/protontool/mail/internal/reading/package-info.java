/** Reading named messages and their attachments, a page or a batch at a time. */
@NullMarked
package dev.protontool.mail.internal.reading;

import org.jspecify.annotations.NullMarked;
