/** Reads attachments as text or pictures, in memory. */
@NullMarked
package dev.protontool.mail.internal.documents;

import org.jspecify.annotations.NullMarked;
