package dev.protontool.safety.shared.approval;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.swing.JComponent;
import javax.swing.UIManager;

/**
 * Wrapped text in the window. A label would read a stranger's words as HTML, and a text area takes
 * minutes to lay out a long mail with right-to-left letters. This draws only the lines in sight.
 */
final class Words extends JComponent {
  /** Nowhere else, or an address could seem to end where only its line does. */
  private static final Pattern AFTER_A_SPACE = Pattern.compile("(?<= )");

  private final List<String> lines = new ArrayList<>();
  private final FontMetrics metrics;
  private final int width;

  Words(String text, Font font, Color colour, int width) {
    // Swing gives these only to its own components.
    for (RenderingHints.Key hint :
        List.of(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.KEY_TEXT_LCD_CONTRAST)) {
      putClientProperty(hint, UIManager.get(hint));
    }
    setFont(font);
    setForeground(colour);
    this.metrics = getFontMetrics(font);
    this.width = width;
    text.lines().forEach(this::wrap);
  }

  String text() {
    return String.join("\n", lines);
  }

  @Override
  public Dimension getPreferredSize() {
    Insets around = getInsets();
    return new Dimension(width, around.top + lines.size() * metrics.getHeight() + around.bottom);
  }

  @Override
  public Dimension getMinimumSize() {
    return getPreferredSize();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Rectangle clip = graphics.getClipBounds();
    int top = getInsets().top;
    int height = metrics.getHeight();
    int end = Math.min(lines.size(), (clip.y + clip.height - top) / height + 1);
    for (int at = Math.max(0, (clip.y - top) / height); at < end; at++) {
      String line = lines.get(at).stripTrailing();
      Graphics2D pen = (Graphics2D) graphics.create();
      // Joined letters can be wider than their sum. Such a line is narrowed, never cut.
      pen.scale((double) width / Math.max(width, metrics.stringWidth(line)), 1);
      FlatUIUtils.drawString(this, pen, line, 0, top + at * height + metrics.getAscent());
      pen.dispose();
    }
  }

  private void wrap(String paragraph) {
    StringBuilder line = new StringBuilder();
    int used = 0;
    for (String word : AFTER_A_SPACE.split(paragraph, -1)) {
      int room = word.stripTrailing().codePoints().map(metrics::charWidth).sum();
      boolean startsLine = used > 0 && used + room > width && room <= width;
      for (int c : word.codePoints().toArray()) {
        if (startsLine || (c != ' ' && used + metrics.charWidth(c) > width)) {
          lines.add(line.toString());
          line.setLength(0);
          used = 0;
          startsLine = false;
        }
        line.appendCodePoint(c);
        used += metrics.charWidth(c);
      }
    }
    lines.add(line.toString());
  }
}
