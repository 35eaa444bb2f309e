/** Says what the headers of a message show about where it came from. */
@NullMarked
package dev.protontool.mail.internal.headers;

import org.jspecify.annotations.NullMarked;
