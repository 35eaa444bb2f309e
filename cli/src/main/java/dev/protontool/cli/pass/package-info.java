/** The {@code pass} subcommands. */
@NullMarked
package dev.protontool.cli.pass;

import org.jspecify.annotations.NullMarked;
