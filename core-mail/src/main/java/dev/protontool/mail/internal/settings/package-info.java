/** The mail settings, checked once at the start. */
@NullMarked
package dev.protontool.mail.internal.settings;

import org.jspecify.annotations.NullMarked;
