/** Tells MCP clients how to start the servers. */
@NullMarked
package dev.protontool.cli.clients;

import org.jspecify.annotations.NullMarked;
