package dev.protontool.cli.demo;

import dev.protontool.mail.Row;
import java.util.List;

final class PhishingVerdicts implements Chapter {

  @Override
  public String question() {
    return "Is this warning really from my bank?";
  }

  @Override
  public void play(Stage stage) {
    List<Row> warning = stage.search("--from", "bank", "--limit", "1");
    stage.mail("read", warning);
    stage.mail("headers", warning);
    stage.say("The verdicts are those of your own mail server. A sender's claims do not count.");
  }
}
