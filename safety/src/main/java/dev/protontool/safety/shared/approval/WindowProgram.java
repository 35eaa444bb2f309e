package dev.protontool.safety.shared.approval;

import dev.protontool.safety.Approver.Answer;
import dev.protontool.safety.Proposal;
import java.awt.GraphicsEnvironment;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The child process of a {@link Window}: it reads a question, shows it, and prints the answer. */
public final class WindowProgram {
  /** A click or key that was meant for the window underneath must not approve. */
  private static final int ARMING_MILLIS = 1000;

  private WindowProgram() {}

  public static void main(String[] args) throws IOException {
    DataInputStream in = new DataInputStream(System.in);
    Proposal proposal = ProposalCodec.read(in);
    String offer = in.readUTF();
    Thread.setDefaultUncaughtExceptionHandler((thread, noDesktop) -> System.exit(1));
    SwingUtilities.invokeLater(() -> show(proposal, offer));
    in.transferTo(OutputStream.nullOutputStream());
    System.exit(0);
  }

  private static void show(Proposal proposal, String offer) {
    DesktopLook.setUp();
    int screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds().height;
    ProposalPanel panel =
        new ProposalPanel(proposal, offer, screen * 9 / 10, WindowProgram::finish);
    Timer arming = new Timer(ARMING_MILLIS, tick -> panel.arm());
    arming.setRepeats(false);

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
    frame.setContentPane(panel);
    frame.pack();
    frame.setMinimumSize(frame.getSize());
    panel.focusText();
    frame.setLocationRelativeTo(null);
    frame.setAlwaysOnTop(true);
    frame.setVisible(true);
  }

  private static void finish(Answer answer) {
    System.out.println(answer.name());
    System.exit(0);
  }
}
