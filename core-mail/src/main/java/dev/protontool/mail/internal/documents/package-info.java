/** Reads attachments as text or pictures, in memory. Each format has a package below this one. */
@NullMarked
package dev.protontool.mail.internal.documents;

import org.jspecify.annotations.NullMarked;
