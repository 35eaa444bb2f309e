/** A table of tools, from which schemas, argument parsing and the reference all derive. */
@NullMarked
package dev.protontool.mcp.internal.tools;

import org.jspecify.annotations.NullMarked;
