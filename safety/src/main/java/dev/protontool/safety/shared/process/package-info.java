/** Small Java programs that run beside this one. */
@NullMarked
package dev.protontool.safety.shared.process;

import org.jspecify.annotations.NullMarked;
