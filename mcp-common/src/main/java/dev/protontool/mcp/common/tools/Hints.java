package dev.protontool.mcp.common.tools;

/** What a client is told about a tool's effect, so that it knows when to ask its user. */
public record Hints(boolean readOnly, boolean destructive, boolean idempotent, boolean openWorld) {}
