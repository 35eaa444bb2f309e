/** A stand-in for Proton's pass-cli, with made-up vaults. */
@NullMarked
package dev.protontool.sandbox.pass;

import org.jspecify.annotations.NullMarked;
