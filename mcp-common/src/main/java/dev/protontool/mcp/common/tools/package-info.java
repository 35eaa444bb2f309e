/** A table of tools, from which schemas, argument parsing and the reference all derive. */
@NullMarked
package dev.protontool.mcp.common.tools;

import org.jspecify.annotations.NullMarked;
