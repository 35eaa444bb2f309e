/** Keeps a secret that Pass has shown from leaving by mail. */
@NullMarked
package dev.protontool.safety.internal.secrets;

import org.jspecify.annotations.NullMarked;
