package dev.protontool.pass.internal.search;

import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.ItemRef;
import dev.protontool.pass.ShareList.Share;
import dev.protontool.pass.internal.program.Listing;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.text.Folding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds active items by whole title or as Vault/Title. It lists each share once at most. */
public final class ItemNames {
  private static final int MOST_CANDIDATES = 20;

  /** The items that a name could mean. Others may have chosen their titles. */
  public record Candidates(List<Candidate> candidates) implements Untrusted {}

  /** One of them. */
  public record Candidate(String name, String shareId, String itemId) {}

  private final Catalogue catalogue;
  private final PassCli cli;
  private final Listing<Share> shares;
  private final Map<String, Listing<Item>> listed = new HashMap<>();

  public ItemNames(Catalogue catalogue, PassCli cli) {
    this.catalogue = catalogue;
    this.cli = cli;
    shares = catalogue.reachable();
  }

  /** Part of a title is never enough, as a new item could then change what a script gets. */
  public ItemRef resolve(String name) {
    String wanted = Folding.of(name);
    List<Item> found =
        itemsOf(
                share ->
                    !Catalogue.isOneItem(share)
                        && wanted.startsWith(Folding.of(share.name() + "/")))
            .filter(item -> Folding.of(fullName(item)).equals(wanted))
            .toList();
    if (found.isEmpty()) {
      found =
          itemsOf(share -> !Catalogue.isOneItem(share) || Folding.of(share.name()).equals(wanted))
              .filter(item -> Folding.of(item.title()).equals(wanted))
              .toList();
    }
    if (found.size() > 1) {
      throw new ToolException(
              ErrorCode.AMBIGUOUS,
              "%s items have that name. Name one as Vault/Title, or by its IDs."
                  .formatted(found.size()))
          .withDetails(candidates(found.stream()));
    }
    if (found.isEmpty()) {
      TitleWords words = new TitleWords(name.substring(name.lastIndexOf('/') + 1));
      throw new ToolException(
              ErrorCode.NOT_FOUND, "No active item has that whole title or Vault/Title.")
          .withDetails(
              candidates(
                  itemsOf(share -> !Catalogue.isOneItem(share) || words.areIn(share.name()))
                      .filter(item -> words.areIn(item.title()))));
    }
    return found.get(0).ref();
  }

  private Stream<Item> itemsOf(Predicate<Share> wanted) {
    return catalogue
        .among(
            shares.keeping(wanted),
            Progress.NONE,
            share -> listed.computeIfAbsent(share, id -> cli.items(id, null, "active")))
        .entries()
        .stream();
  }

  private String fullName(Item item) {
    return shares.entries().stream()
            .filter(share -> share.shareId().equals(item.shareId()) && !Catalogue.isOneItem(share))
            .map(vault -> vault.name() + "/")
            .findFirst()
            .orElse("")
        + item.title();
  }

  private Candidates candidates(Stream<Item> items) {
    return new Candidates(
        items
            .sorted(Catalogue.BY_TITLE)
            .limit(MOST_CANDIDATES)
            .map(item -> new Candidate(fullName(item), item.shareId(), item.id()))
            .toList());
  }
}
