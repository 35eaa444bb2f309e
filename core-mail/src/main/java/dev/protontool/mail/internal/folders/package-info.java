/** The account's mailboxes, and what a typed name means. */
@NullMarked
package dev.protontool.mail.internal.folders;

import org.jspecify.annotations.NullMarked;
