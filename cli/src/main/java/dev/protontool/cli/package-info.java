/** The proton-tool command. */
@NullMarked
package dev.protontool.cli;

import org.jspecify.annotations.NullMarked;
