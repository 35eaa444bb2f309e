/** Searching, newest first, by matching decoded text here. A server at most narrows the field. */
@NullMarked
package dev.protontool.mail.internal.search;

import org.jspecify.annotations.NullMarked;
