package dev.protontool.mcp.common.tools;

/** A job that a user can pick in their client, and the words in which it is then asked for. */
public record Prompt(String name, String title, String description, String text) {}
