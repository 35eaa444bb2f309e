/** What the assistant may see of the store. */
@NullMarked
package dev.protontool.mail.internal.view;

import org.jspecify.annotations.NullMarked;
