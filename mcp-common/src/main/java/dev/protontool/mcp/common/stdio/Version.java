package dev.protontool.mcp.common.stdio;

import java.util.Optional;
import java.util.stream.Stream;

/** The versions of MCP that are spoken, newest first, and how they differ. */
enum Version {
  V2026_07_28,
  V2025_11_25,
  V2025_06_18,
  V2025_03_26,
  V2024_11_05;

  /** Starts the keys of {@code _meta} that the protocol defines. */
  static final String META = "io.modelcontextprotocol/";

  static Optional<Version> named(String name) {
    return Stream.of(values()).filter(version -> version.toString().equals(name)).findFirst();
  }

  /** No handshake: each request says what its client is, and the server sends no requests. */
  boolean isStateless() {
    return this == V2026_07_28;
  }

  boolean hasBatches() {
    return this == V2025_03_26;
  }

  boolean allowsErrorsWithoutId() {
    return compareTo(V2025_11_25) <= 0;
  }

  @Override
  public String toString() {
    return name().substring(1).replace('_', '-');
  }
}
