/** What the office formats share: zipped XML, paragraphs and list numbers. */
@NullMarked
package dev.protontool.mail.internal.documents.office;

import org.jspecify.annotations.NullMarked;
