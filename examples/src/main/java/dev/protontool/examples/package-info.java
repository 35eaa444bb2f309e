/** One short program per task, on the public API alone. */
@NullMarked
package dev.protontool.examples;

import org.jspecify.annotations.NullMarked;
