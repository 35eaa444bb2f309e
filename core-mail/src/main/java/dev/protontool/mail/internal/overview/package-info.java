/** Counting mail by sender, from envelopes alone. */
@NullMarked
package dev.protontool.mail.internal.overview;

import org.jspecify.annotations.NullMarked;
