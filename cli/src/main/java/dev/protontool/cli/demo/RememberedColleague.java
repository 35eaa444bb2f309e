package dev.protontool.cli.demo;

import dev.protontool.mail.Row;
import dev.protontool.safety.Approver;
import java.util.List;

final class RememberedColleague implements Chapter {
  @Override
  public String question() {
    return "Tell Sam that I am on my way. And later: that I am late.";
  }

  @Override
  public void play(Stage stage) {
    List<Row> latest = stage.search("--from", "sam", "--limit", "1");
    stage.ownerWillSay(Approver.Answer.YES_AND_REMEMBER);
    stage.mail("reply", latest, "--body", "On my way.", "--no-quote", "--yes");
    stage.mail("reply", latest, "--body", "Ten minutes late, sorry.", "--no-quote", "--yes");
    stage.say("The first reply took one question, and the second none.");
  }
}
