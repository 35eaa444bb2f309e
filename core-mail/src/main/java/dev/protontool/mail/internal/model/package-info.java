/** Plain values: mailboxes, envelopes, parts and folded text. */
@NullMarked
package dev.protontool.mail.internal.model;

import org.jspecify.annotations.NullMarked;
