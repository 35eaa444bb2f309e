/** Plans changes to mail and mailboxes, carries them out, and journals them for undo. */
@NullMarked
package dev.protontool.mail.internal.changes;

import org.jspecify.annotations.NullMarked;
