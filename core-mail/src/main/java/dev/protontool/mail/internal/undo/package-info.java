/** What is stored so that a change can be undone: no subject, sender or text. */
@NullMarked
package dev.protontool.mail.internal.undo;

import org.jspecify.annotations.NullMarked;
