/** Keeps a secret that Pass has shown from leaving by mail. */
@NullMarked
package dev.protontool.safety.shared.secrets;

import org.jspecify.annotations.NullMarked;
