/** Messages that are attached as eml or msg files. */
@NullMarked
package dev.protontool.mail.internal.documents.mail;

import org.jspecify.annotations.NullMarked;
