package dev.protontool.mail.internal.compose;

import dev.protontool.mail.internal.arguments.Require;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads each entry of {@code attach_from} in the account that it names, for one call. */
public final class AccountFiles {
  /** The accounts that are open together, where there are several. */
  public interface Directory {
    /** Empty for an account that is open alone. */
    List<String> names();

    /** The account with this name or address. */
    Optional<String> named(String typed);

    boolean isThisOne(String name);

    List<Content> filesOf(String name, List<String> entries);
  }

  private final ReceivedFiles own;
  private final Directory accounts;
  private final Set<String> others = new LinkedHashSet<>();

  public AccountFiles(ReceivedFiles own, Directory accounts) {
    this.own = own;
    this.accounts = accounts;
  }

  /** The other accounts that files have been taken from. */
  List<String> otherAccounts() {
    return List.copyOf(others);
  }

  List<Content> named(List<String> entries) {
    Map<String, List<String>> byAccount = new LinkedHashMap<>();
    for (String entry : entries) {
      Require.term("attach_from", entry);
      int colon = entry.indexOf(':');
      Optional<String> account =
          colon < 0 ? Optional.empty() : accounts.named(entry.substring(0, colon));
      // The same folder and UID name another message in each account.
      Require.that(
          account.isPresent() || accounts.names().size() < 2,
          "With several accounts, start each attach_from with that of its message: %s, as in %s:INBOX/42@7/invoice.pdf."
              .formatted(
                  String.join(" or ", accounts.names()),
                  accounts.names().stream().findFirst().orElse("")));
      byAccount
          .computeIfAbsent(
              account.filter(name -> !accounts.isThisOne(name)).orElse(""),
              unused -> new ArrayList<>())
          .add(account.isPresent() ? entry.substring(colon + 1) : entry);
    }
    List<Content> files = new ArrayList<>();
    byAccount.forEach(
        (name, places) -> {
          if (name.isEmpty()) {
            files.addAll(own.named(places, ""));
          } else {
            files.addAll(accounts.filesOf(name, places));
            others.add(name);
          }
        });
    return files;
  }
}
