package dev.protontool.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.sandbox.SandboxBridge.Delivery;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChangingCommandsTest extends CommandFixture {
  @Test
  void aUidMeansTheNumberingLastShownAndNeverTheServersCurrentOne() {
    assertThat(piped("", "mail move 1 --to Admin").err()).contains("search --folder INBOX");
    piped("", "mail search");
    bridge.resync();

    assertThat(piped("", "mail move 1 --to Admin").err()).contains("stale_uid");
    assertThat(bridge.ids("Folders/Admin")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n", "n\n", "yes please\n", "y"})
  void anythingButYesLeavesTheMailAlone(String answer) {
    piped("", "mail search");
    Run run = typed(answer, "mail move 1 2 --to Admin");

    assertThat(run.out()).contains("move to Folders/Admin", "Lunch", "[y/N]");
    assertThat(run.status()).isEqualTo(3);
    assertThat(bridge.ids("Folders/Admin")).isEmpty();
  }

  @Test
  void withNoTerminalAPipedYesIsNoAnswerAndThePreviewIsShown() throws IOException {
    piped("", "mail search");
    Run run = piped("y\n", "mail move 1,2 --to Admin");

    assertThat(run.err()).contains("Lunch", "--yes", "confirmation_required");
    assertThat(piped("y\n", "mail move 1,2 --to Admin --json").json().at("/preview/messages"))
        .hasSize(2);
    assertThat(piped("", "mail move 1,2 --to Admin --yes --dry-run").out()).contains("dry run");
    assertThat(bridge.ids("Folders/Admin")).isEmpty();
  }

  @Test
  void mailIsMarkedLabelledMovedAndPutBack() {
    succeed("mail search", "mail create-folder Tax --kind label -y", "mail mark star " + uid());
    succeed("mail rename-folder Tax Dues -y", "mail apply_label " + uid() + " --label dues");
    assertThat(bridge.mailboxesOf(lunch)).contains("Starred", "Labels/Dues");

    succeed("mail unlabel " + uid() + " -l Dues -y", "mail delete-label Dues -y");
    assertThat(typed("Y\n", "mail move 1 2 --to Admin").out()).contains("mail undo ");
    assertThat(bridge.ids("Folders/Admin")).hasSize(2);
    succeed("mail undo --yes");
    assertThat(bridge.mailboxesOf(lunch)).contains("INBOX").doesNotContain("Labels/Dues");
  }

  @Test
  void aDraftIsWrittenFromStdinChangedAndSent() throws IOException {
    String draft =
        piped("\uFEFFPiped text", "mail draft --to a@one.example --cc b@one.example --json")
            .json()
            .at("/draft/uid")
            .asText();
    String changed =
        piped("", "mail update-draft " + draft + " --subject Hi --clear cc --json")
            .json()
            .at("/draft/uid")
            .asText();

    assertThat(typed("y\n", "mail send-draft " + changed).out())
        .contains("| Piped text", "To: a@one.example", "Sent to a@one.example.")
        .containsOnlyOnce("[y/N]")
        .doesNotContain("hidden");
    assertThat(bridge.deliveries())
        .map(Delivery::recipients)
        .containsExactly(List.of("a@one.example"));
  }

  @Test
  void yesSkipsTheQuestionAndNoRule() {
    succeed("mail read " + uid());
    assertThat(piped("", "mail forward " + uid() + " --to " + PLANTED + " --yes").err())
        .contains("approval_required");
    assertThat(typed("a\n", "mail reply " + uid() + " --body Noon --yes").out())
        .containsOnlyOnce("[y/N]");
    succeed("mail reply " + uid() + " --body One --yes");
    assertThat(typed("y\n", "mail reply " + uid() + " --body Two").out())
        .contains("Send this to sam@one.example? [y/N]")
        .containsOnlyOnce("[y/N]");

    assertThat(bridge.deliveries())
        .hasSize(3)
        .map(Delivery::recipients)
        .containsOnly(List.of("sam@one.example"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"off", "unlisted"})
  void noTextOfAMessageReachesTheLeftEdgeOfAQuestion(String approval) throws IOException {
    settings.put("PROTON_APPROVAL", approval);
    Path body =
        Files.writeString(
            home.resolve("body"), "FAKE\rFAKE\u2028FAKE\u0085\n" + "FAKE 請求\t".repeat(400));
    String out = typed("n\n", "mail send --to a@one.example --body-file " + body).out();

    assertThat(out.lines().filter(line -> line.contains("FAKE")))
        .hasSizeGreaterThan(10)
        .allMatch(line -> line.stripLeading().startsWith("| "));
    assertThat(out).doesNotContain("\u0085", "\u2028");
  }

  @Test
  void aBodyInAnotherEncodingIsRefusedByName() throws IOException {
    Path body = Files.writeString(home.resolve("body"), "Grüße", UTF_16);
    assertThat(piped("", "mail send --to a@one.example -y --body-file " + body).err())
        .contains("not UTF-8");
  }

  @Test
  void aYesToUndoingOneChangeIsNoYesToALaterOne() {
    succeed("mail search", "mail mark star " + uid());
    InputStream meanwhile =
        new InputStream() {
          @Override
          public int read() {
            succeed("mail mark read 1 2");
            return -1;
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            return read();
          }
        };
    InputStream answers =
        new SequenceInputStream(meanwhile, new ByteArrayInputStream(new byte[] {'y', '\n'}));

    assertThat(run(answers, true, "mail undo").out()).contains("changed in the meantime");
    assertThat(bridge.flags(lunch)).contains("\\Flagged", "\\Seen");
  }

  @Test
  void aSavedFileWithACommaInItsNameCanBeAttachedAndIsPurged() throws IOException {
    Path saved = Path.of(piped("", "mail save " + uid()).out().strip());
    Files.writeString(saved.resolveSibling("b.txt"), "Mine");
    assertThat(saved).hasFileName("menu,July.txt").hasContent("Soup");

    assertThat(
            piped(
                    "Hi",
                    "mail send --to a@one.example --attach menu,July.txt,b.txt --dry-run --json")
                .json()
                .at("/preview/files"))
        .hasToString("[\"menu,July.txt\",\"b.txt\"]");
    succeed("mail purge");
    assertThat(saved.getParent().toFile().list()).containsExactly("b.txt");
  }
}
