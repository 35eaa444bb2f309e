package dev.protontool.safety.shared.approval;

import static com.formdev.flatlaf.util.UIScale.scale;

import com.formdev.flatlaf.FlatLaf;
import dev.protontool.safety.Proposal.Line;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.swing.BorderFactory;
import javax.swing.BoxLayout;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import javax.swing.text.DefaultCaret;

/**
 * One part of a proposal in the window: a column of labelled values and texts. They are in text
 * areas, since a label would read a stranger's words as HTML.
 */
final class Sheet extends JPanel {
  static final int EDGE = 22;
  private static final int COLUMN = 560;
  private static final int LABELS = 76;
  private static final int GAP = 10;

  /** Nowhere else, or an address could seem to end where only its line does. */
  private static final Pattern AFTER_A_BLANK = Pattern.compile("(?<=[ \\n])");

  private final Font plain = UIManager.getFont("Label.font").deriveFont(scale(14f));
  private final Font bold = plain.deriveFont(Font.BOLD);
  private final Font small = plain.deriveFont(scale(12.5f));
  private final Color ink = colour(0x1C1B22, 0xE9E8EE);
  private final Color faint = colour(0x66646F, 0xA7A5B1);

  private Sheet(Color paper, int above, int below) {
    setLayout(new BoxLayout(this, BoxLayout.PAGE_AXIS));
    setBackground(paper);
    setBorder(
        BorderFactory.createEmptyBorder(scale(above), scale(EDGE), scale(below), scale(EDGE)));
  }

  static Color frame() {
    return colour(0xF5F4F8, 0x2B2A31);
  }

  static Color rule() {
    return colour(0xDAD8E0, 0x45434D);
  }

  static Sheet ofTitle(String title) {
    Sheet sheet = new Sheet(frame(), 16, 4);
    sheet.row(sheet.words(title, sheet.bold.deriveFont(scale(19f)), sheet.ink, COLUMN), 0);
    return sheet;
  }

  /** Neighbours with one label share their lines, so that many recipients fit. */
  static Sheet ofWho(List<Line> who) {
    Sheet sheet = new Sheet(frame(), 2, 12);
    List<String> values = new ArrayList<>();
    for (int at = 0; at < who.size(); at++) {
      String label = who.get(at).label();
      values.add(who.get(at).value());
      if (at + 1 == who.size() || !who.get(at + 1).label().equals(label)) {
        sheet.fact(label, String.join(",  ", values), sheet.bold, sheet.ink);
        values.clear();
      }
    }
    return sheet;
  }

  static Sheet ofDoubts(List<String> doubts) {
    Sheet sheet = new Sheet(colour(0xFFF0C7, 0x4D3A0C), 6, 10);
    Color alarm = colour(0x5C3A00, 0xFFE2A0);
    for (String doubt : doubts) {
      sheet.pair(
          sheet.words("Warning", sheet.bold, alarm, LABELS),
          sheet.words(doubt, sheet.plain, alarm, COLUMN - LABELS - GAP));
    }
    return sheet;
  }

  static Sheet ofWhat(List<Line> lines) {
    Sheet sheet = new Sheet(colour(0xFFFFFF, 0x1E1D23), 10, 16);
    lines.forEach(sheet::add);
    return sheet;
  }

  private void add(Line line) {
    switch (line.kind()) {
      case FACT ->
          fact(line.label(), line.value(), line.label().equals("Subject") ? bold : plain, ink);
      case ASIDE -> fact(line.label(), line.value(), small, faint);
      case HEADING ->
          row(words(line.label(), bold, ink, COLUMN), getComponentCount() == 0 ? 4 : 20);
      case TEXT -> {
        if (!line.label().isEmpty()) {
          row(words(line.label(), plain, faint, COLUMN), 4);
        }
        JTextArea text = words(line.value(), plain, ink, COLUMN);
        text.setBorder(
            BorderFactory.createCompoundBorder(
                BorderFactory.createMatteBorder(1, 0, 0, 0, rule()),
                BorderFactory.createEmptyBorder(scale(12), 0, scale(12), 0)));
        row(text, 10);
      }
    }
  }

  private void fact(String label, String value, Font font, Color colour) {
    pair(
        words(label, font.deriveFont(Font.PLAIN), faint, LABELS),
        words(value, font, colour, COLUMN - LABELS - GAP));
  }

  private void pair(JTextArea label, JTextArea value) {
    label.setPreferredSize(new Dimension(scale(LABELS + GAP), label.getPreferredSize().height));
    JPanel pair = new JPanel(new BorderLayout());
    pair.setOpaque(false);
    pair.add(label, BorderLayout.LINE_START);
    pair.add(value, BorderLayout.CENTER);
    row(pair, 4);
  }

  private void row(JComponent content, int above) {
    JPanel row = new JPanel(new BorderLayout());
    row.setOpaque(false);
    row.setBorder(BorderFactory.createEmptyBorder(scale(above), 0, 0, 0));
    row.add(content);
    Dimension size = row.getPreferredSize();
    row.setPreferredSize(new Dimension(Math.max(size.width, scale(COLUMN)), size.height));
    row.setMaximumSize(new Dimension(Integer.MAX_VALUE, size.height));
    add(row);
  }

  private JTextArea words(String text, Font font, Color colour, int width) {
    JTextArea area =
        new JTextArea() {
          @Override
          public void scrollRectToVisible(Rectangle caret) {
            // Only the reader scrolls.
          }
        };
    ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    area.setFont(font);
    area.setText(wrapped(text, area.getFontMetrics(font), scale(width) - 2));
    area.setForeground(colour);
    area.setEditable(false);
    area.setFocusable(false);
    area.setOpaque(false);
    area.setBorder(null);
    return area;
  }

  /** Swing's own wrapping knows a height only after the layout that needs it. */
  private static String wrapped(String text, FontMetrics metrics, int width) {
    StringBuilder out = new StringBuilder(text.length());
    int used = 0;
    for (String word : AFTER_A_BLANK.split(text, -1)) {
      int room = word.stripTrailing().codePoints().map(metrics::charWidth).sum();
      if (used > 0 && used + room > width && room <= width) {
        out.append('\n');
        used = 0;
      }
      for (int c : word.codePoints().toArray()) {
        if (!Character.isWhitespace(c) && used + metrics.charWidth(c) > width) {
          out.append('\n');
          used = 0;
        }
        out.appendCodePoint(c);
        used = c == '\n' ? 0 : used + metrics.charWidth(c);
      }
    }
    return out.toString();
  }

  private static Color colour(int light, int dark) {
    return new Color(FlatLaf.isLafDark() ? dark : light);
  }
}
