/** Stores a new login, which is the only write to a vault. */
@NullMarked
package dev.protontool.pass.internal.signup;

import org.jspecify.annotations.NullMarked;
