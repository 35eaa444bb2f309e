/** Marking, labelling and moving mail, and editing folders and labels. */
@NullMarked
package dev.protontool.mail.internal.organising;

import org.jspecify.annotations.NullMarked;
