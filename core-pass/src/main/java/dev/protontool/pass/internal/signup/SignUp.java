package dev.protontool.pass.internal.signup;

import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.NewLogin;
import dev.protontool.pass.ShareList.Share;
import dev.protontool.pass.internal.program.Listing;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.pass.internal.search.Catalogue;
import dev.protontool.pass.internal.sites.Site;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.Untrusted;
import java.util.List;

/**
 * A new login, with what was found out before anyone is asked about it.
 *
 * @param existing the logins that it would repeat; doubtful if some could not be looked at
 */
public record SignUp(NewLogin login, Site site, String vault, Listing<Item> existing) {
  private static final int MOST_POINTED_OUT = 20;
  private static final int LONGEST_PREFIX = 30;

  /** The logins that are pointed out. Others may have chosen their titles. */
  public record Existing(List<Item> existing) implements Untrusted {}

  /** Refuses what cannot be stored, and what would repeat a login unconfirmed. */
  public static SignUp of(NewLogin login, Site site, PassCli cli, Catalogue catalogue) {
    Listing<Share> shares = catalogue.reachable();
    Share vault = Catalogue.only(login.shareId(), shares).entries().get(0);
    if (Catalogue.isOneItem(vault) || vault.shareRole().equals("viewer")) {
      throw PassCli.mayNotCreate();
    }
    Listing<Item> existing =
        catalogue.among(shares, Progress.NONE, new ExistingLogins(cli, login, site)::in);
    List<Item> shown =
        existing.entries().stream().sorted(Catalogue.BY_TITLE).limit(MOST_POINTED_OUT).toList();
    if (!shown.isEmpty() && !login.confirmed()) {
      throw new ToolException(
              ErrorCode.CONFIRMATION_REQUIRED,
              "Nothing was made: the user already has a login for this site. Tell them, and only if they want another, repeat the call with confirmed=true.")
          .withDetails(new Existing(shown));
    }
    return new SignUp(login, site, vault.name(), new Listing<>(shown, existing.doubtful()));
  }

  /** The site's name, so that mail to the alias shows who was given it. */
  String aliasPrefix() {
    String plain = site.origin().name().replaceAll("[^a-z0-9]", "");
    return plain.isEmpty() ? "login" : plain.substring(0, Math.min(plain.length(), LONGEST_PREFIX));
  }
}
