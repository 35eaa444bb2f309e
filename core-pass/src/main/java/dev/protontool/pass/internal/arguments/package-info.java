/** Checks of what a caller gives. */
@NullMarked
package dev.protontool.pass.internal.arguments;

import org.jspecify.annotations.NullMarked;
