/** Turns requests into plans, and plans into previews and questions. It changes nothing. */
@NullMarked
package dev.protontool.mail.internal.changes.planning;

import org.jspecify.annotations.NullMarked;
