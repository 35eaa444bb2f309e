package dev.protontool.mail.internal.query;

import dev.protontool.mail.Search;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.Copy;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where a search looks.
 *
 * @param only null for every folder
 * @param leftOut Trash and Spam, unless they were asked for
 */
record Scope(@Nullable Mailbox only, Set<Mailbox> leftOut, Map<Condition.In, Mailbox> places) {
  static Scope of(Search search, Condition condition, Folders folders) {
    Map<Condition.In, Mailbox> places = new HashMap<>();
    for (Condition.In in : condition.leaves(Condition.In.class)) {
      places.put(in, folders.find(in.name(), mailbox -> mailbox.isRealFolder() != in.label()));
    }
    String folder = search.folder();
    if (folder != null && !search.allFolders()) {
      return new Scope(folders.find(folder), Set.of(), places);
    }
    Mailbox only =
        condition
            .required(Condition.In.class)
            .map(places::get)
            .filter(mailbox -> mailbox != null && mailbox.isRealFolder())
            .findFirst()
            .orElse(null);
    List<Condition> wanted = condition.leaves(true).toList();
    Set<Mailbox> leftOut = new HashSet<>();
    if (!search.allFolders() && !wanted.contains(Condition.Is.IN_ANY_FOLDER)) {
      folders.everywhere().stream().filter(Mailbox::isDiscard).forEach(leftOut::add);
      wanted.stream()
          .filter(Condition.In.class::isInstance)
          .map(places::get)
          .forEach(leftOut::remove);
    }
    return new Scope(only, leftOut, places);
  }

  /** In words, for a result. */
  String describe() {
    return only != null
        ? only.name()
        : leftOut.isEmpty()
            ? "all folders"
            : leftOut.stream()
                .map(Mailbox::name)
                .sorted()
                .collect(Collectors.joining(" and ", "all folders but ", ""));
  }

  boolean admits(Copy copy) {
    return !copy.mailbox().isDiscard() || !leftOut.contains(copy.mailbox());
  }
}
