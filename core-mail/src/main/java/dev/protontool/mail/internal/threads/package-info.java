/** Finding a conversation across folders. */
@NullMarked
package dev.protontool.mail.internal.threads;

import org.jspecify.annotations.NullMarked;
