/** What lives as long as a Mail does, and the path that every call takes. */
@NullMarked
package dev.protontool.mail.internal.account;

import org.jspecify.annotations.NullMarked;
