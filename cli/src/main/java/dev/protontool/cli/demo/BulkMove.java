package dev.protontool.cli.demo;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Row;
import java.util.List;

final class BulkMove implements Chapter {

  @Override
  public String question() {
    return "Move everything from Companies House to Admin, but show me the list first.";
  }

  @Override
  public void play(Stage stage) {
    List<Row> letters = stage.search("--from", "Companies House");
    stage.mail("move", letters, "--to", "Admin", "--dry-run");
    Changed moved = (Changed) stage.mail("move", letters, "--to", "Admin", "--yes");
    stage.say("That moved %s messages. On second thoughts:".formatted(moved.done().size()));
    Changed restored = (Changed) stage.mail("undo", "--yes");
    stage.say(
        "%s are back where they were. A change can be undone for 30 days."
            .formatted(restored.done().size()));
  }
}
