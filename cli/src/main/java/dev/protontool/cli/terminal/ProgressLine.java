package dev.protontool.cli.terminal;

import dev.protontool.safety.Progress;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.LongSupplier;

/** One line that is redrawn while long work goes on, and wiped after it. Quick work shows none. */
public final class ProgressLine implements Progress, AutoCloseable {
  private static final long PAUSE_NANOS = Duration.ofMillis(300).toNanos();

  private static final int BAR = 20;

  private final PrintWriter screen;
  private final LongSupplier nanoTime;
  private long drawnAt;
  private int drawnWidth;

  ProgressLine(PrintWriter screen, LongSupplier nanoTime) {
    this.screen = screen;
    this.nanoTime = nanoTime;
    drawnAt = nanoTime.getAsLong();
  }

  @Override
  public void report(long done, long total, String what) {
    long now = nanoTime.getAsLong();
    if (now - drawnAt >= PAUSE_NANOS) {
      drawnAt = now;
      int filled = (int) (Math.min(done, total) * BAR / Math.max(1, total));
      draw(
          "[%s%s] %s: %s of %s"
              .formatted(
                  "#".repeat(filled),
                  "-".repeat(BAR - filled),
                  SafeText.oneLine(what),
                  done,
                  total));
    }
  }

  @Override
  public void close() {
    if (drawnWidth > 0) {
      draw("");
    }
  }

  private void draw(String text) {
    drawnWidth = Math.max(drawnWidth, Cells.width(text));
    screen.print(Cells.fit(text, drawnWidth) + "\r");
    screen.flush();
  }
}
