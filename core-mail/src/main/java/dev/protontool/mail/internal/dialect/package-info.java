/** What differs between Bridge and an ordinary server. No other package asks which it is. */
@NullMarked
package dev.protontool.mail.internal.dialect;

import org.jspecify.annotations.NullMarked;
