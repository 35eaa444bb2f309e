/** Renders HTML as the text that a person would see. */
@NullMarked
package dev.protontool.mail.internal.html;

import org.jspecify.annotations.NullMarked;
