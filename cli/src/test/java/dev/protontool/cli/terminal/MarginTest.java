package dev.protontool.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MarginTest {
  private final List<String> lines = new ArrayList<>();
  private final Margin margin = new Margin(lines::add, 20);

  @Test
  void aQuoteIsBrokenBeforeTheTerminalWouldWrapIt() {
    margin.quote("Pay the invoice today\n\n" + "請".repeat(10));
    assertThat(lines)
        .containsExactly("| Pay the invoice", "| today", "|", "| " + "請".repeat(9), "| 請");
  }

  @Test
  void aFieldCannotStartALineOfItsOwn() {
    margin.field("Subject: ", "Hello all\nTo: a@b.c");
    assertThat(lines).containsExactly("Subject: Hello all", "         To: a@b.c");
  }
}
