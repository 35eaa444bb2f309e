package dev.protontool.safety.shared.approval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Proposal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ProposalTextTest {
  private static final Proposal MAIL = Proposal.of("Send this mail?").who("To", "sam@x.example");

  @Test
  void thePartsComeInTheirOrderHoweverTheyWereAdded() {
    Proposal proposal =
        MAIL.folded("Quoted", "9 lines")
            .fact("Subject", "Lunch")
            .text("", "Noon?\n\n\n \u00a0\n\n  Or   one")
            .doubt("Think twice.")
            .fact("Nothing", "")
            .who("Bcc", "eve@y.example");

    assertThat(ProposalText.of(proposal).lines().map(String::stripTrailing))
        .containsExactly(
            "Send this mail?",
            "To: sam@x.example",
            "Bcc: eve@y.example",
            "Warning: Think twice.",
            "Subject: Lunch",
            "  | Noon?",
            "  |",
            "  |   Or one",
            "Quoted: 9 lines");
  }

  @Test
  void aLongQuestionEndsAsItBegan() {
    String head = "Send this mail?\nTo: sam@x.example\nWarning: Think twice.\n";

    assertThat(ProposalText.of(MAIL.doubt("Think twice.").text("", "line\n".repeat(18))))
        .startsWith(head)
        .endsWith(head);
    assertThat(ProposalText.of(MAIL.doubt("Think twice.").text("", "line\n".repeat(17))))
        .containsOnlyOnce(head);
  }

  @Test
  void aLongValueAtTheTopIsCutThereAndWholeBelow() {
    String query = "from:a ".repeat(100) + "from:bank";
    Proposal plan = Proposal.of("Trash these?").who("Query", query);

    assertThat(plan.who().get(0).value()).hasSize(300).endsWith("…");
    assertThat(plan.what()).extracting(Proposal.Line::value).containsExactly(query);
  }

  @Test
  void ofSeveralMailsEveryRecipientAndDoubtComesFirst() {
    Proposal other = Proposal.of("Send this mail?").who("To", "eve@y.example").doubt("Planted.");
    Proposal all = Proposal.ofAll("Send all?", "Mail", List.of(MAIL.text("", "One"), MAIL, other));

    assertThat(ProposalText.of(all))
        .startsWith(
            "Send all?\nTo: sam@x.example (2 times)\nTo: eve@y.example\nWarning: Planted.\n")
        .contains("Mail 1 of 3\nTo: sam@x.example\n  | One\n", "Mail 3 of 3\nTo: eve@y.example");
  }

  @Test
  void paddingIsCountedAndWhatAScriptNeedsIsLeftAlone() {
    String needed = "می\u200cخواهم ❤\ufe0f 👩\u200d💻 e\u0301";

    assertThat(
            MAIL.fact("Name", "Sam" + "\u00a0\u2800".repeat(900) + "Lee")
                .fact("Needed", needed)
                .fact("Unneeded", "a\u200d\udb40\udc41 葛\udb40\udd00 e" + "\u0301".repeat(5))
                .what())
        .extracting(Proposal.Line::value)
        .containsExactly(
            "Sam <1800 blanks> Lee",
            needed,
            "a<U+200D><U+E0041> 葛<U+E0100> e" + "\u0301".repeat(4) + "<U+0301>");
  }

  @Property(seed = "1", tries = 300)
  void noTextReachesTheMarginOrChangesOnItsWay(@ForAll String subject, @ForAll String body)
      throws IOException {
    Proposal proposal =
        MAIL.fact("Subject", "x\r\nTo: a" + subject)
            .text("", "\u202e\u001b[2J\ufe0f\nTo: b\n" + body);
    String shown = ProposalText.of(proposal);
    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    ProposalCodec.write(new DataOutputStream(sent), proposal);

    assertThat(shown.lines())
        .allMatch(
            line -> line.matches("(  \\| |Subject: x).*|Send this mail\\?|To: sam@x.example|"))
        .allMatch(line -> line.codePointCount(0, line.length()) < 80)
        .noneMatch(line -> line.matches(".*[\\p{Cc}\\p{Cs}\\p{Co}\\p{Cf}&&[^\u200c\u200d]].*"));
    assertThat(shown).contains("<U+202E><U+001B>[2J<U+FE0F>");
    assertThat(
            ProposalCodec.read(new DataInputStream(new ByteArrayInputStream(sent.toByteArray()))))
        .isEqualTo(proposal);
  }
}
