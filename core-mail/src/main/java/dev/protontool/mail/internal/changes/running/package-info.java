/** Carries out permitted plans, and judges what came of them. */
@NullMarked
package dev.protontool.mail.internal.changes.running;

import org.jspecify.annotations.NullMarked;
