/** A stand-in Proton Mail Bridge and made-up accounts, for the demo and for tests. */
@NullMarked
package dev.protontool.sandbox;

import org.jspecify.annotations.NullMarked;
