package dev.protontool.sandbox.pass;

/** Who is logged in. */
public enum PassSession {
  USER,
  TOKEN,
  /** Must give a reason for each item, and may not list secrets. */
  AGENT,
  NONE
}
