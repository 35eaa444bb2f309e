package dev.protontool.pass.internal.signup;

import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.NewLogin;
import dev.protontool.pass.internal.program.ItemContent;
import dev.protontool.pass.internal.program.Listing;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.pass.internal.search.TitleWords;
import dev.protontool.pass.internal.sites.Site;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.text.Folding;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the logins that a new one would repeat. With no user named, that is each of the site's. */
final class ExistingLogins {
  /** In an agent session each is a run, and a record with Proton. */
  private static final int MOST_OPENED = 10;

  private final PassCli cli;
  private final NewLogin wanted;
  private final Site site;
  private final List<String> users;
  private boolean oneByOne;
  private int opened;

  ExistingLogins(PassCli cli, NewLogin wanted, Site site) {
    this.cli = cli;
    this.wanted = wanted;
    this.site = site;
    users =
        Stream.of(wanted.username(), wanted.email())
            .filter(Objects::nonNull)
            .map(Folding::of)
            .toList();
  }

  /** The listing is doubtful unless every login of the share was looked at. */
  Listing<Item> in(String share) {
    try {
      Optional<Listing<ItemContent>> whole =
          oneByOne ? Optional.empty() : cli.contents(share, "login", "active", wanted.reason());
      Listing<ItemContent> logins = whole.orElseGet(() -> likelyByTitle(share));
      return new Listing<>(
          logins.entries().stream()
              .filter(this::isRepeated)
              .map(login -> new Item(login.id(), share, login.title(), "active", "login", null))
              .toList(),
          logins.doubtful());
    } catch (ToolException e) {
      if (e.code() != ErrorCode.NOT_PERMITTED) {
        throw e;
      }
      return new Listing<>(List.of(), true);
    }
  }

  private Listing<ItemContent> likelyByTitle(String share) {
    oneByOne = true;
    Listing<Item> all = cli.items(share, "login", "active");
    TitleWords title = new TitleWords(wanted.title());
    TitleWords name = new TitleWords(site.origin().name());
    List<ItemContent> likely =
        all.entries().stream()
            .filter(login -> title.areIn(login.title()) || name.areIn(login.title()))
            .limit(MOST_OPENED - opened)
            .map(login -> cli.view(login.ref(), wanted.reason()))
            .toList();
    opened += likely.size();
    return new Listing<>(likely, all.doubtful() || likely.size() < all.entries().size());
  }

  private boolean isRepeated(ItemContent login) {
    return site.has(login)
        && (users.isEmpty()
            || users.contains(Folding.of(login.text("username").strip()))
            || users.contains(Folding.of(login.text("email").strip())));
  }
}
