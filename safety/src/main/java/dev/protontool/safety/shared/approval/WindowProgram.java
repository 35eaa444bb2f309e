package dev.protontool.safety.shared.approval;

import dev.protontool.safety.Approver.Answer;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.Insets;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultHighlighter.DefaultHighlightPainter;

/** The child process of a {@link Window}: it reads a question, shows it, and prints the answer. */
public final class WindowProgram {
  /** A click or key that was meant for the window underneath must not approve. */
  private static final int ARMING_MILLIS = 1000;

  private static final int MOST_ROWS = 26;
  private static final int GAP = 14;
  private static final Pattern WARNING = Pattern.compile("(?m)^Warning: .*(\n  \\| .*){0,3}");

  private WindowProgram() {}

  public static void main(String[] args) throws IOException {
    DataInputStream in = new DataInputStream(System.in);
    String text = ProposalText.of(ProposalCodec.read(in));
    String offer = in.readUTF();
    Thread.setDefaultUncaughtExceptionHandler((thread, noDesktop) -> System.exit(1));
    SwingUtilities.invokeLater(() -> show(text, offer));
    in.transferTo(OutputStream.nullOutputStream());
    System.exit(0);
  }

  private static void show(String text, String offer) {
    useSystemLook();
    int firstLine = text.indexOf('\n');
    // The first line is ours. A label would read a stranger's text as HTML; a text area does not.
    JLabel heading = new JLabel(text.substring(0, firstLine));
    heading.setFont(heading.getFont().deriveFont(Font.BOLD, 17f));
    JTextArea details = details(text.substring(firstLine + 1).stripTrailing());
    JCheckBox remember = new JCheckBox(offer);
    remember.setVisible(!offer.isEmpty());
    JButton decline = new JButton("Decline");
    decline.addActionListener(click -> finish(Answer.NO));
    JButton approve = new JButton("Approve");
    approve.addActionListener(
        click -> finish(remember.isSelected() ? Answer.YES_AND_REMEMBER : Answer.YES));
    approve.setEnabled(false);
    Timer arming = new Timer(ARMING_MILLIS, tick -> approve.setEnabled(true));
    arming.setRepeats(false);

    JPanel buttons = new JPanel(new FlowLayout(FlowLayout.TRAILING, GAP / 2, 0));
    buttons.add(decline);
    buttons.add(approve);
    JPanel foot = new JPanel(new BorderLayout());
    foot.add(remember, BorderLayout.LINE_START);
    foot.add(buttons, BorderLayout.LINE_END);
    JPanel content = new JPanel(new BorderLayout(GAP, GAP));
    content.setBorder(BorderFactory.createEmptyBorder(GAP, GAP, GAP, GAP));
    content.add(heading, BorderLayout.PAGE_START);
    content.add(new JScrollPane(details), BorderLayout.CENTER);
    content.add(foot, BorderLayout.PAGE_END);
    content.registerKeyboardAction(
        key -> finish(Answer.NO),
        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
        JComponent.WHEN_IN_FOCUSED_WINDOW);

    JFrame frame = new JFrame("proton-tool: your assistant asks");
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowOpened(WindowEvent event) {
            arming.start();
          }

          @Override
          public void windowClosing(WindowEvent event) {
            finish(Answer.NO);
          }
        });
    frame.setContentPane(content);
    frame.pack();
    details.requestFocusInWindow();
    frame.setLocationRelativeTo(null);
    frame.setAlwaysOnTop(true);
    frame.setVisible(true);
  }

  private static JTextArea details(String text) {
    JTextArea area = new JTextArea(text, (int) Math.min(MOST_ROWS, text.lines().count() + 1), 82);
    area.setEditable(false);
    area.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 13));
    area.setBackground(new Color(0xFFFFFF));
    area.setForeground(new Color(0x1B1B1F));
    area.setMargin(new Insets(8, 8, 8, 8));
    DefaultHighlightPainter marker = new DefaultHighlightPainter(new Color(0xFFE9A8));
    try {
      for (Matcher warning = WARNING.matcher(text); warning.find(); ) {
        area.getHighlighter().addHighlight(warning.start(), warning.end(), marker);
      }
    } catch (BadLocationException e) {
      throw new IllegalStateException("a match lies within its text", e);
    }
    return area;
  }

  /** On Linux that would load GTK, which may be missing, so the built-in modern look is used. */
  private static void useSystemLook() {
    System.setProperty("awt.useSystemAAFontSettings", "on");
    try {
      UIManager.setLookAndFeel(
          System.getProperty("os.name").matches("(Mac|Windows).*")
              ? UIManager.getSystemLookAndFeelClassName()
              : "javax.swing.plaf.nimbus.NimbusLookAndFeel");
    } catch (ReflectiveOperationException | UnsupportedLookAndFeelException e) {
      // The plain look asks just as well.
    }
  }

  private static void finish(Answer answer) {
    System.out.println(answer.name());
    System.exit(0);
  }
}
