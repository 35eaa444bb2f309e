/** What the reader of every format is given, gives back and runs within. */
@NullMarked
package dev.protontool.mail.internal.documents.reader;

import org.jspecify.annotations.NullMarked;
