package dev.protontool.cli.pass;

import dev.protontool.pass.FieldList;
import dev.protontool.pass.FieldList.Field;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "fields",
    aliases = "list_fields",
    description = "List the names of an item's fields.")
final class FieldsCommand implements Callable<FieldList> {
  @Mixin ItemOptions item = new ItemOptions();

  private final PassCommands session;

  FieldsCommand(PassCommands session) {
    this.session = session;
  }

  @Override
  public FieldList call() {
    return session
        .output()
        .show(session.pass().listFields(item.in(session.pass()), item.reason), this::layout);
  }

  private void layout(FieldList list) {
    session.print(
        list.fields(),
        "No fields.",
        table -> table.exact("Field", Field::name).exact("Kind", Field::kind));
  }
}
