package dev.protontool.safety.shared.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.Secret;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Passes bytes on without the secrets among them, however they are split across writes. */
public final class Masker extends OutputStream {
  private static final byte[] MASK = "<concealed>".getBytes(UTF_8);

  private final OutputStream out;
  private final List<Watch> watches;

  /** Where the secrets lie that have not been passed yet, as start and end in the whole stream. */
  private final Deque<long[]> hidden = new ArrayDeque<>();

  private byte[] held = new byte[0];
  private long read;
  private long passed;

  public Masker(OutputStream out, List<Secret> secrets) {
    this.out = out;
    watches =
        secrets.stream()
            .map(secret -> secret.reveal().getBytes(UTF_8))
            .filter(bytes -> bytes.length > 0)
            .map(Watch::new)
            .toList();
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  /** Holds back only what may yet become a secret, so that a prompt shows at once. */
  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    held = ByteBuffer.allocate(held.length + length).put(held).put(bytes, offset, length).array();
    for (int i = offset; i < offset + length; i++) {
      read++;
      for (Watch watch : watches) {
        if (watch.completes(bytes[i])) {
          hide(read - watch.secret.length);
        }
      }
    }
    passUpTo(read - watches.stream().mapToInt(watch -> watch.matched).max().orElse(0));
  }

  /** Passes on the rest, and leaves the stream below open. */
  @Override
  public void close() throws IOException {
    passUpTo(read);
  }

  /** Secrets that overlap become one, so that no end of one shows. */
  private void hide(long start) {
    long from = start;
    while (!hidden.isEmpty() && hidden.getLast()[1] > from) {
      from = Math.min(from, hidden.removeLast()[0]);
    }
    hidden.add(new long[] {from, read});
  }

  private void passUpTo(long end) throws IOException {
    long first = passed;
    while (passed < end) {
      long[] next = hidden.isEmpty() ? new long[] {end, end} : hidden.getFirst();
      long stop = Math.min(end, passed < next[0] ? next[0] : next[1]);
      if (passed < next[0]) {
        out.write(held, (int) (passed - first), (int) (stop - passed));
      } else if (passed == next[0]) {
        out.write(MASK);
      }
      if (stop == next[1]) {
        hidden.pollFirst();
      }
      passed = stop;
    }
    held = Arrays.copyOfRange(held, (int) (passed - first), held.length);
    out.flush();
  }

  /** Finds one secret a byte at a time, as Knuth, Morris and Pratt do. */
  private static final class Watch {
    private final byte[] secret;
    private final int[] fallback;
    private int matched;

    Watch(byte[] secret) {
      this.secret = secret;
      fallback = new int[secret.length + 1];
      for (int i = 1; i < secret.length; i++) {
        fallback[i + 1] = after(fallback[i], secret[i]);
      }
    }

    boolean completes(byte next) {
      int length = after(matched, next);
      matched = length == secret.length ? fallback[length] : length;
      return length == secret.length;
    }

    private int after(int start, byte next) {
      int length = start;
      while (length > 0 && secret[length] != next) {
        length = fallback[length];
      }
      return secret[length] == next ? length + 1 : 0;
    }
  }
}
