/** Writing a message, in which everyone's text stays text. */
@NullMarked
package dev.protontool.mail.internal.composing;

import org.jspecify.annotations.NullMarked;
