/**
 * What a change is: its plan and steps, and the look at the server that planning and running share.
 */
@NullMarked
package dev.protontool.mail.internal.changes;

import org.jspecify.annotations.NullMarked;
