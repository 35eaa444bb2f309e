package dev.protontool.cli.pass;

import dev.protontool.cli.terminal.Table;
import dev.protontool.pass.ItemList;
import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.ItemQuery;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "items",
    aliases = "list_items",
    description = "Find items by title, or logins by site.")
final class ItemsCommand implements Callable<ItemList> {
  @Parameters(paramLabel = "WORDS", arity = "0..1", description = "The same as --query.")
  @Nullable String words;

  @Option(names = "--query", paramLabel = "TEXT", description = "Words of the title, in any order.")
  @Nullable String query;

  @Option(names = "--url", paramLabel = "URL", description = "The logins saved for this site.")
  @Nullable String url;

  @Option(
      names = {"--share", "--share-id"},
      paramLabel = "ID",
      description = "Default: every vault.")
  @Nullable String shareId;

  @Option(
      names = "--type",
      paramLabel = "TYPE",
      description = "login, note, alias, credit_card, identity, ssh_key, wifi or custom.")
  @Nullable String type;

  @Option(names = "--state", paramLabel = "STATE", description = PassCommands.STATE)
  String state = ItemQuery.ALL.state();

  @Option(names = "--offset", paramLabel = "N", description = "Skip so many.")
  int offset;

  @Option(names = "--limit", paramLabel = "N", description = "Default 100, at most 200.")
  int limit = ItemQuery.ALL.limit();

  private final PassCommands session;

  ItemsCommand(PassCommands session) {
    this.session = session;
  }

  @Override
  public ItemList call() {
    if (words != null && query != null) {
      throw new ToolException(ErrorCode.BAD_ARGUMENT, "Give WORDS or --query, not both.");
    }
    ItemQuery wanted =
        ItemQuery.ALL
            .inShare(shareId)
            .titled(words == null ? query : words)
            .ofType(type)
            .forSite(url)
            .inState(state)
            .page(offset, limit);
    return session
        .output()
        .show(
            session.withProgress((pass, progress) -> pass.listItems(wanted, progress)),
            this::layout);
  }

  /** A table for each share, as no terminal is wide enough for two IDs. */
  private void layout(ItemList list) {
    List<String> shares = list.items().stream().map(Item::shareId).distinct().toList();
    if (shares.isEmpty()) {
      session.terminal().line("No items.");
    }
    for (String share : shares) {
      if (!share.equals(shares.get(0))) {
        session.terminal().blankLine();
      }
      session.terminal().line("Share " + share);
      new Table<>(list.items().stream().filter(item -> item.shareId().equals(share)).toList())
          .prose("Title", Item::title)
          .exact("Type", Item::itemType)
          .exact("State", item -> item.state().equals("active") ? "" : item.state())
          .prose("Fields", item -> item.fields() == null ? "" : String.join(", ", item.fields()))
          .exact("Item", Item::id)
          .print(session.terminal());
    }
    if (list.nextOffset() != null) {
      session
          .output()
          .suggest(
              "%s in all. For more, add --offset %s".formatted(list.total(), list.nextOffset()));
    }
    session.warn(list.warning());
  }
}
