/** Plain text, HTML and RTF files. */
@NullMarked
package dev.protontool.mail.internal.documents.text;

import org.jspecify.annotations.NullMarked;
