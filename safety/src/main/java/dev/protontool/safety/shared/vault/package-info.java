/** Which items and fields of Proton Pass an assistant may use. */
@NullMarked
package dev.protontool.safety.shared.vault;

import org.jspecify.annotations.NullMarked;
