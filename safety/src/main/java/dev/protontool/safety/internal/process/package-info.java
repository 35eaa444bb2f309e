/** Small Java programs that run beside this one. */
@NullMarked
package dev.protontool.safety.internal.process;

import org.jspecify.annotations.NullMarked;
