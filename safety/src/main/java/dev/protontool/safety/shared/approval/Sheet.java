package dev.protontool.safety.shared.approval;

import static com.formdev.flatlaf.util.UIScale.scale;

import com.formdev.flatlaf.FlatLaf;
import dev.protontool.safety.Proposal.Line;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.BoxLayout;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.UIManager;

/** One part of a proposal in the window: a column of labelled values and texts. */
final class Sheet extends JPanel {
  static final int EDGE = 22;
  private static final int COLUMN = 560;
  private static final int LABELS = 76;
  private static final int GAP = 10;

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
    sheet.row(words(title, sheet.bold.deriveFont(scale(19f)), sheet.ink, COLUMN), 0);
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
          words("Warning", sheet.bold, alarm, LABELS),
          words(doubt, sheet.plain, alarm, COLUMN - LABELS - GAP));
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
        Words text = words(line.value(), plain, ink, COLUMN);
        text.setBorder(
            BorderFactory.createCompoundBorder(
                BorderFactory.createMatteBorder(1, 0, 0, 0, rule()),
                BorderFactory.createEmptyBorder(scale(12), 0, scale(12), 0)));
        row(text, 10);
      }
    }
  }

  /** A label that is too long for its column stands above its value. */
  private void fact(String label, String value, Font font, Color colour) {
    Font light = font.isBold() ? plain : font;
    boolean fits = getFontMetrics(light).stringWidth(label) < scale(LABELS);
    if (!fits) {
      row(words(label, light, faint, COLUMN), 4);
    }
    pair(
        words(fits ? label : "", light, faint, LABELS),
        words(value, font, colour, COLUMN - LABELS - GAP));
  }

  private void pair(Words label, Words value) {
    JPanel pair = new JPanel(new BorderLayout(scale(GAP), 0));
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
    row.setMaximumSize(new Dimension(Integer.MAX_VALUE, row.getPreferredSize().height));
    add(row);
  }

  private static Words words(String text, Font font, Color colour, int width) {
    return new Words(text, font, colour, scale(width));
  }

  private static Color colour(int light, int dark) {
    return new Color(FlatLaf.isLafDark() ? dark : light);
  }
}
