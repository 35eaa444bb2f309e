/** Pictures, turned upright and scaled to fit. */
@NullMarked
package dev.protontool.mail.internal.documents.picture;

import org.jspecify.annotations.NullMarked;
