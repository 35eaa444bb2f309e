package dev.protontool.cli.demo;

final class NewestMail implements Chapter {

  @Override
  public String question() {
    return "What is my newest mail?";
  }

  @Override
  public void play(Stage stage) {
    stage.search("--limit", "5");
    stage.say(
        "Bridge numbers old mail backwards, so the order comes from arrival times.\nU is unread, * is starred, and + has documents.");
  }
}
