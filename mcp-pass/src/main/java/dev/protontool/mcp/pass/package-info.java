/** The MCP server for Proton Pass. */
@NullMarked
package dev.protontool.mcp.pass;

import org.jspecify.annotations.NullMarked;
