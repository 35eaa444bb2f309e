/** Finds and runs pass-cli. Its raw output never leaves this package in an error. */
@NullMarked
package dev.protontool.pass.internal.program;

import org.jspecify.annotations.NullMarked;
