/** The MCP server for mail: a table of tools that parse, call and render. */
@NullMarked
package dev.protontool.mcp.mail;

import org.jspecify.annotations.NullMarked;
