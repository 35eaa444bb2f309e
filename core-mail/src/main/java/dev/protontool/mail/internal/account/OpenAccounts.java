package dev.protontool.mail.internal.account;

import dev.protontool.mail.internal.compose.AccountFiles;
import dev.protontool.mail.internal.compose.Content;
import dev.protontool.safety.Progress;
import dev.protontool.safety.shared.intake.NotContent;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The accounts that one program has opened together, as one of them sees them. */
public record OpenAccounts(Account own, Map<String, Account> byName)
    implements AccountFiles.Directory {
  /** Files on their way into another account's mail, which no result shows. */
  public record Taken(@NotContent List<Content> files) {}

  @Override
  public List<String> names() {
    return List.copyOf(byName.keySet());
  }

  @Override
  public Optional<String> named(String typed) {
    List<String> fitting =
        byName.entrySet().stream()
            .filter(one -> one.getValue().goesBy(one.getKey(), typed))
            .map(Map.Entry::getKey)
            .toList();
    return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
  }

  @Override
  public boolean isThisOne(String name) {
    return own.equals(byName.get(name));
  }

  @Override
  public List<Content> filesOf(String name, List<String> entries) {
    return Objects.requireNonNull(byName.get(name))
        .answer(
            Progress.NONE,
            services -> new Taken(services.receivedFiles().named(entries, " in account " + name)))
        .files();
  }
}
