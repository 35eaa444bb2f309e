/** Comparing text as a person would, in any script. */
@NullMarked
package dev.protontool.mail.internal.matching;

import org.jspecify.annotations.NullMarked;
