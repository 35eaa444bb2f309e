/** PDF files, as text in reading order or as pictures of their pages. */
@NullMarked
package dev.protontool.mail.internal.documents.pdf;

import org.jspecify.annotations.NullMarked;
