/** Which certificate a server on this machine must show. */
@NullMarked
package dev.protontool.safety.internal.pins;

import org.jspecify.annotations.NullMarked;
