/** Proton Pass through an existing pass-cli session. Start at {@link dev.protontool.pass.Pass}. */
@NullMarked
package dev.protontool.pass;

import org.jspecify.annotations.NullMarked;
