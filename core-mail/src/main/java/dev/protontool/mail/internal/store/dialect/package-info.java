/** What differs between Bridge and other servers. */
@NullMarked
package dev.protontool.mail.internal.store.dialect;

import org.jspecify.annotations.NullMarked;
