/** Decodes headers and bodies as mail programs really write them. */
@NullMarked
package dev.protontool.mail.internal.mime;

import org.jspecify.annotations.NullMarked;
