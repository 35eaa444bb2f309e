package dev.protontool.pass;

/** Whether a handoff was still waiting when it was released. */
public record Release(boolean released) {}
