/** What every change shares: its plan, its attempt, and the look that judges it. */
@NullMarked
package dev.protontool.mail.internal.changes;

import org.jspecify.annotations.NullMarked;
