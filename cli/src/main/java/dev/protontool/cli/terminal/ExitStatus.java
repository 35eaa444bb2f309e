package dev.protontool.cli.terminal;

/** The result of a command that ends with another program's status. */
public record ExitStatus(int code) {}
