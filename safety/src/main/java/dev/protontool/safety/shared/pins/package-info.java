/** Which certificate a server on this machine must show. */
@NullMarked
package dev.protontool.safety.shared.pins;

import org.jspecify.annotations.NullMarked;
