/** Finds reused and weak passwords without giving any out. */
@NullMarked
package dev.protontool.pass.internal.health;

import org.jspecify.annotations.NullMarked;
