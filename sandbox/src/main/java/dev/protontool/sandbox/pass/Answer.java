package dev.protontool.sandbox.pass;

/** How a run ends. */
record Answer(int status, String stdout, String stderr) {}
