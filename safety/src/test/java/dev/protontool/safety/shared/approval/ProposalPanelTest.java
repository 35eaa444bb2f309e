package dev.protontool.safety.shared.approval;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatLightLaf;
import dev.protontool.safety.Proposal;
import java.awt.Component;
import java.awt.Container;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The window's layout, with no screen. It needs fonts, which a bare JDK may be without. */
@Tag("thorough")
class ProposalPanelTest {
  private static final int ROOM = 680;
  private static final String LETTERS = "aW .\n\n\u00a0\u202e<html>שلж葛\u0301\ufdfd";

  @Test
  void whateverTheTextEveryCharacterIsThereAndWhoAndDoubtsAreInSight() throws Exception {
    SwingUtilities.invokeAndWait(
        () -> {
          Random random = new Random(1);
          for (int round = 0; round < 30; round++) {
            Proposal mail =
                Proposal.of("Send this mail?")
                    .who("To", "sam@x.example")
                    .who("Bcc", "eve@y.example")
                    .doubt("A stranger wrote " + noise(random, 40))
                    .fact("Subject", noise(random, 1000))
                    .text("", noise(random, round == 0 ? 500_000 : 5000))
                    .folded("Names", noise(random, 500));
            for (int file = random.nextInt(60); file > 0; file--) {
              mail = mail.fact("File", noise(random, 100));
            }
            ProposalPanel panel = laidOut(mail);

            String shown = all(Words.class, panel).map(Words::text).collect(Collectors.joining());
            assertThat(Stream.of(mail.who(), mail.what(), mail.folded()).flatMap(List::stream))
                .allMatch(line -> bare(shown).contains(bare(line.value())));
            assertThat(all(JScrollPane.class, panel).limit(2))
                .noneMatch(pane -> pane.getVerticalScrollBar().isVisible())
                .noneMatch(pane -> pane.getHorizontalScrollBar().isVisible());
            assertThat(all(Words.class, panel))
                .allMatch(words -> words.getHeight() >= words.getPreferredSize().height);
            assertThat(panel.getHeight()).isLessThanOrEqualTo(ROOM);
            assertThat(panel.getWidth()).isLessThan(ROOM);
            assertThat(canApprove(panel)).isTrue();
          }
        });
  }

  @Test
  void recipientsThatDoNotFitMustBeScrolledThroughAndHideNoWarning() throws Exception {
    SwingUtilities.invokeAndWait(
        () -> {
          Proposal mail = Proposal.of("Send this mail?").doubt("Think twice.").text("", "Hi");
          for (int one = 0; one < 30; one++) {
            mail = mail.who("To", one + "@" + "long.".repeat(40) + "example");
          }
          ProposalPanel panel = laidOut(mail);
          List<JScrollBar> bars =
              all(JScrollPane.class, panel).map(JScrollPane::getVerticalScrollBar).toList();

          assertThat(bars).map(Component::isVisible).containsExactly(true, false, false);
          bars.get(0).setValue(bars.get(0).getMaximum() / 2);
          assertThat(canApprove(panel)).isFalse();
          bars.get(0).setValue(bars.get(0).getMaximum());
          assertThat(canApprove(panel)).isTrue();
        });
  }

  private static ProposalPanel laidOut(Proposal proposal) {
    FlatLightLaf.setup();
    ProposalPanel panel = new ProposalPanel(proposal, "Remember", ROOM, answer -> {});
    panel.setSize(panel.getPreferredSize());
    all(Container.class, panel).forEachOrdered(Container::doLayout);
    assertThat(canApprove(panel)).isFalse();
    panel.arm();
    return panel;
  }

  private static boolean canApprove(ProposalPanel panel) {
    return all(JButton.class, panel)
        .anyMatch(button -> button.getText().equals("Approve") && button.isEnabled());
  }

  private static <T> Stream<T> all(Class<T> type, Component root) {
    Component[] children = root instanceof Container box ? box.getComponents() : new Component[0];
    return Stream.concat(
        Stream.of(root).filter(type::isInstance).map(type::cast),
        Stream.of(children).flatMap(child -> all(type, child)));
  }

  private static String noise(Random random, int most) {
    return random
        .ints(1 + random.nextInt(most), 0, LETTERS.length())
        .mapToObj(at -> LETTERS.substring(at, at + 1).repeat(random.nextInt(50) == 0 ? 90 : 1))
        .collect(Collectors.joining());
  }

  private static String bare(String text) {
    return text.replaceAll("\\s", "");
  }
}
