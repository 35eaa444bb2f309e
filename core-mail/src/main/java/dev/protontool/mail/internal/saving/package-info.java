/** Saving attachments, and removing them again. */
@NullMarked
package dev.protontool.mail.internal.saving;

import org.jspecify.annotations.NullMarked;
