/** OpenDocument texts, spreadsheets and presentations. */
@NullMarked
package dev.protontool.mail.internal.documents.opendocument;

import org.jspecify.annotations.NullMarked;
