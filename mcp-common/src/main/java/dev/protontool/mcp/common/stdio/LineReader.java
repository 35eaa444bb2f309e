package dev.protontool.mcp.common.stdio;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Splits input into lines without ever holding more than the limit in memory. */
final class LineReader {
  static final int MAX_MEGABYTES = 4;
  static final int MAX_BYTES = MAX_MEGABYTES << 20;

  private final InputStream in;

  LineReader(InputStream in) {
    this.in = new BufferedInputStream(in);
  }

  /** The next line, cut one byte past the limit if it is too long; null at the end of input. */
  byte @Nullable [] next() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        return line.size() == 0 ? null : line.toByteArray();
      }
      if (line.size() <= MAX_BYTES) {
        line.write(next);
      }
    }
    return line.toByteArray();
  }
}
