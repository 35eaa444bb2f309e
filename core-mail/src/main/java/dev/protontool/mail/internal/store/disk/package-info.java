/** The encrypted copy of the cache that the owner may choose to keep. */
@NullMarked
package dev.protontool.mail.internal.store.disk;

import org.jspecify.annotations.NullMarked;
