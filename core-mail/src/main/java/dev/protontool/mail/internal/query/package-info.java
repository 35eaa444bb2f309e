/** Matching, order and cursors. */
@NullMarked
package dev.protontool.mail.internal.query;

import org.jspecify.annotations.NullMarked;
