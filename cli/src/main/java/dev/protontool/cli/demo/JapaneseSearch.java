package dev.protontool.cli.demo;

final class JapaneseSearch implements Chapter {

  @Override
  public String question() {
    return "What did Mr Yamada write about the meeting (会議)?";
  }

  @Override
  public void play(Stage stage) {
    stage.mail("read", stage.search("--all-folders", "--subject", "会議"));
    stage.say(
        "Bridge's own search finds no Japanese subject, so the decoded text is matched here.");
  }
}
