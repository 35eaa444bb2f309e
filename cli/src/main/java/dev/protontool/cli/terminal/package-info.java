/** Writes to the terminal, and lets no control character through to it. */
@NullMarked
package dev.protontool.cli.terminal;

import org.jspecify.annotations.NullMarked;
