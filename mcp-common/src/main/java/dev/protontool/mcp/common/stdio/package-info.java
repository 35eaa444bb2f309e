/** Serves a table of tools over standard input and output. */
@NullMarked
package dev.protontool.mcp.common.stdio;

import org.jspecify.annotations.NullMarked;
