/** Searching, newest first, by matching decoded text here rather than on the server. */
@NullMarked
package dev.protontool.mail.internal.search;

import org.jspecify.annotations.NullMarked;
