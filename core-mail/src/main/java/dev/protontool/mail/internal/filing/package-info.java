/** The few commands that change mail, each checked by a look, and safe on Bridge. */
@NullMarked
package dev.protontool.mail.internal.filing;

import org.jspecify.annotations.NullMarked;
