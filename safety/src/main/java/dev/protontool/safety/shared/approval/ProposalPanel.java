package dev.protontool.safety.shared.approval;

import static com.formdev.flatlaf.util.UIScale.scale;

import dev.protontool.safety.Approver.Answer;
import dev.protontool.safety.Proposal;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.BoundedRangeModel;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;

/**
 * What the window holds. Who and the doubts stay above the part that scrolls. If they are too many
 * for the screen, Approve works only once they have been scrolled through.
 */
final class ProposalPanel extends JPanel {
  private static final int USUAL_TEXT_HEIGHT = 420;
  private static final int BLANK_AT_THE_END = 10;

  private final JButton approve = new JButton("Approve");
  private final JLabel hint = new JLabel(" ");
  private final Set<JScrollPane> unread = new HashSet<>();
  private final JScrollPane what;
  private boolean armed;

  /** It is never taller than {@code room}. */
  ProposalPanel(Proposal proposal, String offer, int room, Consumer<Answer> answered) {
    super(new BorderLayout());
    setBackground(Sheet.frame());
    JPanel foot = foot(offer, answered);
    Box head = Box.createVerticalBox();
    head.add(Sheet.ofTitle(proposal.title()));
    int free = room - foot.getPreferredSize().height - head.getPreferredSize().height;
    Sheet who = Sheet.ofWho(proposal.who());
    Sheet doubts = Sheet.ofDoubts(proposal.doubts());
    int forBoth = free * 3 / 4;
    int forDoubts =
        proposal.doubts().isEmpty()
            ? 0
            : Math.min(heightOf(doubts), Math.max(forBoth / 2, forBoth - heightOf(who)));
    head.add(inSight(who, forBoth - forDoubts));
    if (forDoubts > 0) {
      head.add(inSight(doubts, forDoubts));
    }
    int left = room - foot.getPreferredSize().height - head.getPreferredSize().height;
    what =
        scrolling(
            Sheet.ofWhat(
                Stream.concat(proposal.what().stream(), proposal.folded().stream()).toList()),
            Math.min(left - 2, scale(USUAL_TEXT_HEIGHT)));
    what.setBorder(BorderFactory.createMatteBorder(1, 0, 1, 0, Sheet.rule()));
    what.setPreferredSize(
        new Dimension(what.getPreferredSize().width, what.getPreferredSize().height + 2));
    what.getAccessibleContext().setAccessibleName(ProposalText.of(proposal));
    what.getVerticalScrollBar().getModel().addChangeListener(moved -> refresh());
    add(head, BorderLayout.PAGE_START);
    add(what, BorderLayout.CENTER);
    add(foot, BorderLayout.PAGE_END);
    registerKeyboardAction(
        key -> answered.accept(Answer.NO),
        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
        JComponent.WHEN_IN_FOCUSED_WINDOW);
    refresh();
  }

  /** No button has the focus at first, so no key that is already on its way can answer. */
  void focusText() {
    what.requestFocusInWindow();
  }

  void arm() {
    armed = true;
    refresh();
  }

  private JPanel foot(String offer, Consumer<Answer> answered) {
    JCheckBox remember = new JCheckBox(offer);
    remember.setOpaque(false);
    remember.setVisible(!offer.isEmpty());
    JButton decline = new JButton("Decline");
    decline.addActionListener(click -> answered.accept(Answer.NO));
    approve.addActionListener(
        click -> answered.accept(remember.isSelected() ? Answer.YES_AND_REMEMBER : Answer.YES));
    approve.putClientProperty(
        "FlatLaf.style",
        "background:#5B43C9; foreground:#FFF; borderColor:#5B43C9; focusedBackground:#4A35AD;"
            + " hoverBackground:#4A35AD; pressedBackground:#3D2B91");
    JPanel buttons = new JPanel(new FlowLayout(FlowLayout.TRAILING, scale(8), 0));
    buttons.setOpaque(false);
    for (JButton button : new JButton[] {decline, approve}) {
      button.setPreferredSize(new Dimension(scale(100), scale(32)));
      buttons.add(button);
    }
    hint.setHorizontalAlignment(JLabel.CENTER);
    hint.putClientProperty("FlatLaf.styleClass", "small");
    JPanel foot = new JPanel(new BorderLayout());
    foot.setOpaque(false);
    foot.setBorder(
        BorderFactory.createEmptyBorder(
            scale(1), scale(Sheet.EDGE - 2), scale(16), scale(Sheet.EDGE - 8)));
    foot.add(hint, BorderLayout.PAGE_START);
    foot.add(remember, BorderLayout.LINE_START);
    foot.add(buttons, BorderLayout.LINE_END);
    return foot;
  }

  private JScrollPane inSight(Sheet sheet, int room) {
    JScrollPane pane = scrolling(sheet, room);
    pane.setFocusable(heightOf(sheet) > room);
    if (heightOf(sheet) > room) {
      unread.add(pane);
      pane.getVerticalScrollBar()
          .getModel()
          .addChangeListener(
              moved -> {
                if (pane.getVerticalScrollBar().getValue() > 0 && isAtEnd(pane)) {
                  unread.remove(pane);
                  refresh();
                }
              });
    }
    return pane;
  }

  private static JScrollPane scrolling(Sheet sheet, int room) {
    JScrollPane pane = new JScrollPane(sheet);
    pane.setBorder(null);
    pane.getVerticalScrollBar().setUnitIncrement(scale(18));
    pane.getVerticalScrollBar().setFocusable(false);
    pane.getHorizontalScrollBar().setFocusable(false);
    int bar = pane.getVerticalScrollBar().getPreferredSize().width;
    pane.setPreferredSize(
        new Dimension(sheet.getPreferredSize().width + bar, Math.min(heightOf(sheet), room)));
    return pane;
  }

  private void refresh() {
    approve.setEnabled(armed && unread.isEmpty());
    if (!unread.isEmpty()) {
      hint.setText("Scroll through the lists at the top before you approve.");
    } else {
      hint.setText(isAtEnd(what) ? " " : "There is more below. Scroll to read it.");
    }
  }

  private static boolean isAtEnd(JScrollPane pane) {
    BoundedRangeModel range = pane.getVerticalScrollBar().getModel();
    return range.getValue() + range.getExtent() >= range.getMaximum() - scale(BLANK_AT_THE_END);
  }

  private static int heightOf(Sheet sheet) {
    return sheet.getPreferredSize().height;
  }
}
