/** Serves a table of tools over standard input and output. */
@NullMarked
package dev.protontool.mcp.internal.stdio;

import org.jspecify.annotations.NullMarked;
