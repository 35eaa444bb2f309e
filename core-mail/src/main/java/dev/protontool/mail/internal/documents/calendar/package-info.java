/** Calendar files and invitations. */
@NullMarked
package dev.protontool.mail.internal.documents.calendar;

import org.jspecify.annotations.NullMarked;
