package dev.protontool.pass.internal.search;

import dev.protontool.pass.FieldList;
import dev.protontool.pass.ItemList;
import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.ItemQuery;
import dev.protontool.pass.ItemRef;
import dev.protontool.pass.ShareList;
import dev.protontool.pass.ShareList.Share;
import dev.protontool.pass.VaultList;
import dev.protontool.pass.VaultList.Vault;
import dev.protontool.pass.internal.fields.ItemFields;
import dev.protontool.pass.internal.program.ItemContent;
import dev.protontool.pass.internal.program.Listing;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.pass.internal.sites.Site;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.vault.AccessPolicy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the session holds and the policy allows, in an order that does not change between calls. */
public final class Catalogue {
  public static final Comparator<Item> BY_TITLE =
      Comparator.comparing(Item::title, String.CASE_INSENSITIVE_ORDER)
          .thenComparing(Item::shareId)
          .thenComparing(Item::id);

  private static final String NO_URLS =
      "This session cannot see URLs without opening every item, so logins for the site may be missing here. Search with query, and give origin to create_field_handoff, which checks it.";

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
    Site site = query.url() == null ? null : Site.of("url", query.url());
    TitleWords words = new TitleWords(query.query());
    AtomicBoolean blind = new AtomicBoolean();
    Set<String> exact = new HashSet<>();
    Listing<Item> all =
        among(
            sharesFor(query, words),
            progress,
            share ->
                site == null
                    ? cli.items(share, query.type(), query.state())
                    : logins(share, site, query.state(), blind, exact));
    List<Item> matches =
        all.entries().stream()
            .filter(item -> words.areIn(item.title()))
            .sorted(
                Comparator.comparing((Item item) -> !exact.contains(item.id()))
                    .thenComparing(BY_TITLE))
            .toList();
    List<Item> page = matches.stream().skip(query.offset()).limit(query.limit()).toList();
    int end = query.offset() + page.size();
    return new ItemList(
        page,
        matches.size(),
        end < matches.size() ? end : null,
        blind.get() ? NO_URLS : all.warning());
  }

  /** Vaults first, and then the items that are shared on their own, as all of a token's may be. */
  public Listing<Share> reachable() {
    Listing<Share> all;
    try {
      all = new Listing<>(cli.shares(), false);
    } catch (ToolException e) {
      if (e.code() != ErrorCode.FAILED || Thread.currentThread().isInterrupted()) {
        throw e;
      }
      // This listing drops what it cannot decrypt, where the other one fails.
      all =
          new Listing<>(
              cli.vaults().entries().stream()
                  .map(vault -> new Share(vault.shareId(), vault.name(), "vault", ""))
                  .toList(),
              true);
    }
    return new Listing<>(
        all.entries().stream()
            .filter(share -> policy.allows(share.shareId()))
            .sorted(Comparator.comparing(Catalogue::isOneItem))
            .toList(),
        all.doubtful());
  }

  /** That one share, or all of them for null. */
  public static Listing<Share> only(@Nullable String shareId, Listing<Share> shares) {
    if (shareId == null) {
      return shares;
    }
    List<Share> named = shares.keeping(share -> share.shareId().equals(shareId)).entries();
    if (named.isEmpty()) {
      throw new ToolException(
          ErrorCode.NOT_FOUND, "This session has no such share. Take share_id from list_vaults.");
    }
    return new Listing<>(named, false);
  }

  public static boolean isOneItem(Share share) {
    return share.shareType().equals("item");
  }

  /**
   * The allowed items of these shares. One that a vault holds is not repeated for its own share.
   */
  public Listing<Item> among(
      Listing<Share> shares, Progress progress, Function<String, Listing<Item>> lister) {
    List<Item> items = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    boolean doubtful = shares.doubtful();
    int done = 0;
    int gone = 0;
    for (Share share : shares.entries()) {
      progress.report(done++, shares.entries().size(), "Listing vaults");
      try {
        Listing<Item> listed = lister.apply(share.shareId());
        for (Item item : listed.entries()) {
          if (policy.allows(item.shareId(), item.id())
              && (seen.add(item.id()) || !isOneItem(share))) {
            items.add(item);
          }
        }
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

  private Listing<Share> sharesFor(ItemQuery query, TitleWords words) {
    Optional<List<String>> named =
        Optional.ofNullable(query.shareId())
            .map(List::of)
            .or(() -> policy.shares().map(List::copyOf));
    if (named.isPresent()) {
      return new Listing<>(
          named.get().stream().map(id -> new Share(id, "", "", "")).toList(), false);
    }
    // An item's own share bears its title, which saves a run for each that does not match.
    return reachable().keeping(share -> !isOneItem(share) || words.areIn(share.name()));
  }

  private Listing<Item> logins(
      String share, Site site, String state, AtomicBoolean blind, Set<String> exact) {
    Optional<Listing<ItemContent>> listed = Optional.empty();
    try {
      listed = cli.contents(share, "login", state, null);
    } catch (ToolException e) {
      if (e.code() != ErrorCode.NOT_PERMITTED) {
        throw e;
      }
    }
    if (listed.isEmpty()) {
      blind.set(true);
      return new Listing<>(List.of(), false);
    }
    List<ItemContent> found = listed.get().entries().stream().filter(site::has).toList();
    found.stream()
        .filter(login -> site.requireSavedIn(login).equals(site.origin().toString()))
        .forEach(login -> exact.add(login.id()));
    return new Listing<>(
        found.stream().map(login -> row(share, login)).toList(), listed.get().doubtful());
  }

  private Item row(String share, ItemContent login) {
    List<String> fields =
        ItemFields.allowedBy(policy, new ItemRef(share, login.id()), login).list().fields().stream()
            .map(FieldList.Field::name)
            .toList();
    return new Item(login.id(), share, login.title(), login.state(), "login", fields);
  }
}
