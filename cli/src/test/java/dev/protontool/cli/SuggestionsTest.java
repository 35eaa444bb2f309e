package dev.protontool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What a command suggests doing next has to work. */
class SuggestionsTest extends CommandFixture {
  @Test
  void hiddenMailIsReadWithTheFlagThatFoundIt() {
    bridge.move(lunch, "Folders/Admin");
    settings.put("PROTON_HIDDEN_FOLDERS", "Folders/Admin");

    Run found = typed("", "mail search --show-hidden Lunch");

    String next = found.out().replaceFirst("(?s).*To read one: proton-tool (.*?)\\R.*", "$1");
    Run read = typed("", next);
    assertThat(read.status()).as(read.err()).isZero();
    assertThat(read.out()).contains("Lunch");
  }

  @Test
  void aSearchThatFindsNothingSaysWhatAllFoldersWouldAdd() {
    assertThat(typed("", "mail search --subject Tea").out()).contains("in every folder");
    assertThat(typed("", "mail search Tea").out()).contains("in Trash and Spam too");
    assertThat(typed("", "mail search in:inbox Tea").out()).doesNotContain("--all-folders");
  }
}
