package dev.protontool.cli.demo;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Posted;
import dev.protontool.mail.Row;
import java.util.List;
import java.util.Objects;

final class DraftReply implements Chapter {

  @Override
  public String question() {
    return "Draft a reply to Sam.";
  }

  @Override
  public void play(Stage stage) {
    List<Row> latest = stage.search("--from", "sam", "--limit", "1");
    Posted posted =
        (Posted) stage.mail("reply", latest, "--body", "That suits me. Thank you!", "--draft");
    MessageRef draft = Objects.requireNonNull(posted.draft());
    stage.mail("send-draft", Long.toString(draft.uid()), "--dry-run");
    stage.say("It waits in Drafts until you send it.");
  }
}
