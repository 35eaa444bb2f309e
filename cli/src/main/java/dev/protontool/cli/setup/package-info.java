/** Asks the owner for a mail account, on a page or at the terminal. */
@NullMarked
package dev.protontool.cli.setup;

import org.jspecify.annotations.NullMarked;
