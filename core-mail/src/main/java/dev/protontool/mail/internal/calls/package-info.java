/** What one call to the library knows and gathers as it runs. */
@NullMarked
package dev.protontool.mail.internal.calls;

import org.jspecify.annotations.NullMarked;
