/** Drafts, replies and sending. */
@NullMarked
package dev.protontool.mail.internal.compose;

import org.jspecify.annotations.NullMarked;
