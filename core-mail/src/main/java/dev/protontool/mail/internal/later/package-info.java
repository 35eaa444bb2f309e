/** Standing orders: snoozes, scheduled mail, reminders and rules, and the runner that does them. */
@NullMarked
package dev.protontool.mail.internal.later;

import org.jspecify.annotations.NullMarked;
