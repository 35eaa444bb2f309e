/** What a server tells of a message without loading it. */
@NullMarked
package dev.protontool.mail.internal.envelopes;

import org.jspecify.annotations.NullMarked;
