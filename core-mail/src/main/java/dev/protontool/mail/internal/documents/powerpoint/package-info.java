/** PowerPoint presentations. */
@NullMarked
package dev.protontool.mail.internal.documents.powerpoint;

import org.jspecify.annotations.NullMarked;
