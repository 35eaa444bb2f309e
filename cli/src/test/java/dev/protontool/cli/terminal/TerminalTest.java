package dev.protontool.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.protontool.safety.shared.text.Shell;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class TerminalTest {
  private static final String HOSTILE =
      "a\033[2Jb\u009b1mc\177d\r"
          + Character.toString(0x202E)
          + "e"
          + Character.toString(0x2066)
          + "\u2028f";

  private final StringWriter out = new StringWriter();
  private final Terminal plain = new Terminal(out, out, false, Map.of("TERM", "xterm"));

  @Test
  void aLineKeepsNoControlOrDirectionCharacter() {
    plain.line(HOSTILE);
    assertThat(out.toString().lines()).containsExactly("a�[2Jb�1mc�d e f");
  }

  @Test
  void aBodyKeepsItsLinesAndTabs() {
    plain.lines("one\r\n\ttwo\rthree\007");
    assertThat(out.toString().lines()).containsExactly("one", "\ttwo", "three�");
  }

  @Test
  void jsonEscapesThemAndMeansTheSame() throws IOException {
    plain.json(new TextNode(HOSTILE));

    assertThat(out.toString().strip()).matches("[ -~]+");
    assertThat(new ObjectMapper().readTree(out.toString()).asText()).isEqualTo(HOSTILE);
  }

  @Test
  void colourIsOnlyForATerminalThatWantsIt() {
    plain.heading("piped");
    new Terminal(out, out, true, Map.of("TERM", "xterm", "NO_COLOR", "1")).heading("declined");
    new Terminal(out, out, true, Map.of("TERM", "xterm")).heading("bold");

    assertThat(out.toString().lines()).containsExactly("piped", "declined", "\033[1mbold\033[0m");
  }

  @Test
  void columnsStayAlignedInEveryScript() {
    new Table<>(List.of("請求書", "한글", "Cafe\u0301", "🎉 ok", "ﾊﾝｶｸ"))
        .prose("Name", name -> name)
        .exact("Unused", name -> "")
        .number("No", name -> 1)
        .print(plain);

    assertThat(out.toString().lines())
        .containsExactly(
            "Name    No", "請求書   1", "한글     1", "Cafe\u0301     1", "🎉 ok    1", "ﾊﾝｶｸ     1");
  }

  @Test
  void aNarrowTerminalCutsProseAndMovesAnAsideUnderItsRow() {
    new Table<>(List.of("Labels/Work", ""))
        .number("UID", labels -> 42)
        .prose("Subject", labels -> "A subject that goes on and on")
        .aside("Also in", labels -> labels)
        .print(plain, 25);

    assertThat(out.toString().lines())
        .containsExactly(
            "UID  Subject",
            " 42  A subject that goes…",
            "     Also in Labels/Work",
            " 42  A subject that goes…");
  }

  @Test
  void aWideCharacterIsNeverCutInHalf() {
    assertThat(Cells.fit("請求書です", 6)).isEqualTo("請求… ");
  }

  @Test
  void progressShowsOnlyForLongWorkAndIsWiped() {
    AtomicLong clock = new AtomicLong();
    try (ProgressLine progress = new ProgressLine(new PrintWriter(out), clock::get)) {
      progress.report(1, 9, "Reading");
      clock.set(1_000_000_000);
      progress.report(5, 9, "Reading");
    }
    assertThat(out).hasToString("[###########---------] Reading: 5 of 9\r" + " ".repeat(38) + "\r");
  }

  @Test
  void aSuggestedWordCannotBreakOutOfItsQuotes() {
    assertThat(Shell.HERE.join(List.of("Folders/Admin", "it's $(x)")))
        .isEqualTo("Folders/Admin 'it'\\''s $(x)'");
  }
}
