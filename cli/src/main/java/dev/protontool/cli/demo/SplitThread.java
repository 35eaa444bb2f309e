package dev.protontool.cli.demo;

import dev.protontool.mail.Conversation;
import dev.protontool.mail.Row;
import java.util.List;

final class SplitThread implements Chapter {

  @Override
  public String question() {
    return "Show me the whole conversation with Sam.";
  }

  @Override
  public void play(Stage stage) {
    List<Row> latest = stage.search("--from", "sam", "--limit", "1");
    List<Row> thread = ((Conversation) stage.mail("thread", latest)).messages();
    stage.say(
        "That is %s messages from %s folders, each once."
            .formatted(
                thread.size(), thread.stream().map(row -> row.ref().folder()).distinct().count()));
  }
}
