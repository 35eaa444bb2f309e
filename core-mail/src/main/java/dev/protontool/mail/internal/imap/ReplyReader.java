package dev.protontool.mail.internal.imap;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.util.Arrays;

/** Cuts a server's stream into replies, each a line with the literals that it announces. */
final class ReplyReader {
  /** Past any part that is asked for, and so a sign of a broken server. */
  private static final int LONGEST_REPLY = 1 << 30;

  private static final int BUFFER_BYTES = 1 << 16;

  private final InputStream in;
  private byte[] buffer = new byte[BUFFER_BYTES];

  /** The bytes that have arrived and are not yet handed out. */
  private int start;

  private int end;

  ReplyReader(InputStream in) {
    this.in = in;
  }

  Reply next() throws IOException {
    int length = 0;
    long literal = 0;
    do {
      int lineStart = hold(length + literal);
      length = lineEnd(lineStart);
      literal = announced(start + lineStart, start + length);
    } while (literal >= 0);
    return take(length);
  }

  /** How far from the reply's start the line feed ends that comes first after {@code from}. */
  private int lineEnd(int from) throws IOException {
    for (int scanned = from; ; ) {
      int feed = indexOfLineFeed(buffer, start + scanned, end);
      if (feed >= 0) {
        return feed + 1 - start;
      }
      scanned = end - start;
      hold(scanned + 1L);
    }
  }

  private static int indexOfLineFeed(byte[] bytes, int from, int to) {
    for (int i = from; i < to; i++) {
      if (bytes[i] == '\n') {
        return i;
      }
    }
    return -1;
  }

  /** The length of the literal that this line ends by announcing, or else -1. */
  private long announced(int lineStart, int lineEnd) {
    int close = lineEnd - "}\r\n".length();
    // A closing status may repeat a folder's name, braces and all.
    if (close <= lineStart || buffer[close] != '}' || buffer[start] != '*') {
      return -1;
    }
    int digits = close;
    while (digits > lineStart && buffer[digits - 1] >= '0' && buffer[digits - 1] <= '9') {
      digits--;
    }
    boolean isLiteral = digits > lineStart && digits < close && buffer[digits - 1] == '{';
    return isLiteral ? Token.number(buffer, digits, close) : -1;
  }

  /** Reads until this many bytes of the reply have arrived, and returns that number. */
  private int hold(long bytes) throws IOException {
    if (bytes > LONGEST_REPLY) {
      throw new ProtocolException("an endless reply");
    }
    while (end - start < bytes) {
      if (end == buffer.length) {
        makeRoom((int) bytes);
      }
      int count = in.read(buffer, end, buffer.length - end);
      if (count < 0) {
        throw new EOFException("the server closed the connection");
      }
      end += count;
    }
    return (int) bytes;
  }

  private void makeRoom(int bytes) {
    int held = end - start;
    byte[] roomy =
        bytes <= buffer.length ? buffer : new byte[Math.max(bytes + BUFFER_BYTES, held / 2 * 3)];
    System.arraycopy(buffer, start, roomy, 0, held);
    buffer = roomy;
    start = 0;
    end = held;
  }

  private Reply take(int length) {
    byte[] held = buffer;
    int first = start;
    start += length;
    if (held.length == BUFFER_BYTES || first > 0) {
      return new Reply(Arrays.copyOfRange(held, first, start), length);
    }
    // A large reply keeps the buffer that grew for it, since a copy would double its memory.
    buffer = new byte[Math.max(BUFFER_BYTES, end - start)];
    System.arraycopy(held, start, buffer, 0, end - start);
    end -= start;
    start = 0;
    return new Reply(held, length);
  }
}
