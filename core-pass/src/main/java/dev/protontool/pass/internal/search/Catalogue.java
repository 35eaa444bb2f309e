package dev.protontool.pass.internal.search;

import dev.protontool.pass.ItemList;
import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.ItemQuery;
import dev.protontool.pass.ShareList;
import dev.protontool.pass.ShareList.Share;
import dev.protontool.pass.VaultList;
import dev.protontool.pass.VaultList.Vault;
import dev.protontool.pass.internal.program.Listing;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.vault.AccessPolicy;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** What the session holds and the policy allows, in an order that does not change between calls. */
public final class Catalogue {
  static final Comparator<Item> BY_TITLE =
      Comparator.comparing(Item::title, String.CASE_INSENSITIVE_ORDER)
          .thenComparing(Item::shareId)
          .thenComparing(Item::id);

  private final PassCli cli;
  private final AccessPolicy policy;

  public Catalogue(PassCli cli, AccessPolicy policy) {
    this.cli = cli;
    this.policy = policy;
  }

  public VaultList vaults() {
    Listing<Vault> all = cli.vaults();
    return new VaultList(
        all.entries().stream()
            .filter(vault -> policy.allows(vault.shareId()))
            .sorted(
                Comparator.comparing(Vault::name, String.CASE_INSENSITIVE_ORDER)
                    .thenComparing(Vault::shareId))
            .toList(),
        all.warning());
  }

  public ShareList shares() {
    return new ShareList(
        cli.shares().stream()
            .filter(share -> policy.allows(share.shareId()))
            .sorted(
                Comparator.comparing(Share::name, String.CASE_INSENSITIVE_ORDER)
                    .thenComparing(Share::shareId))
            .toList());
  }

  public ItemList items(ItemQuery query, Progress progress) {
    Listing<Item> all =
        query.shareId() == null
            ? everywhere(query, progress)
            : cli.items(query.shareId(), query.type(), query.state());
    String wanted = folded(Objects.requireNonNullElse(query.query(), "").strip());
    List<Item> matches =
        all.entries().stream()
            .filter(item -> policy.allows(item.shareId(), item.id()))
            .filter(item -> folded(item.title()).contains(wanted))
            .sorted(BY_TITLE)
            .toList();
    List<Item> page = matches.stream().skip(query.offset()).limit(query.limit()).toList();
    int end = query.offset() + page.size();
    return new ItemList(page, matches.size(), end < matches.size() ? end : null, all.warning());
  }

  private Listing<Item> everywhere(ItemQuery query, Progress progress) {
    Listing<String> shares =
        policy
            .shares()
            .map(ids -> new Listing<>(List.copyOf(ids), false))
            .orElseGet(this::vaultShares);
    List<Item> items = new ArrayList<>();
    boolean doubtful = shares.doubtful();
    int done = 0;
    int gone = 0;
    for (String share : shares.entries()) {
      progress.report(done++, shares.entries().size(), "Listing vaults");
      try {
        Listing<Item> listed = cli.items(share, query.type(), query.state());
        items.addAll(listed.entries());
        doubtful |= listed.doubtful();
      } catch (ToolException e) {
        // One share that was taken away must not hide the others.
        if (e.code() != ErrorCode.NOT_FOUND || ++gone == shares.entries().size()) {
          throw e;
        }
      }
    }
    return new Listing<>(items, doubtful || gone > 0);
  }

  private Listing<String> vaultShares() {
    Listing<Vault> vaults = cli.vaults();
    return new Listing<>(vaults.entries().stream().map(Vault::shareId).toList(), vaults.doubtful());
  }

  /** Upper case, where ß meets SS and both sigmas meet. */
  private static String folded(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .replace('İ', 'i')
        .toLowerCase(Locale.ROOT)
        .toUpperCase(Locale.ROOT);
  }
}
