/** Word documents, docx and doc. */
@NullMarked
package dev.protontool.mail.internal.documents.word;

import org.jspecify.annotations.NullMarked;
