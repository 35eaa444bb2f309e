package dev.protontool.mail;

import dev.protontool.mail.internal.model.Bookmarks;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.json.Rendering;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One page of a search of several accounts. Its cursor holds a place in each. */
final class MergedSearch {
  private static final String START = "-";

  /** Starts the place of an account that has no more, before its total. */
  private static final String ENDED = "=";

  private final Map<String, Mail> accounts;
  private final Search search;
  private final Progress progress;
  private final Map<String, String> places = new LinkedHashMap<>();
  private final Map<String, ToolException> troubles = new LinkedHashMap<>();

  MergedSearch(Map<String, Mail> accounts, Search search, Progress progress) {
    this.accounts = accounts;
    this.search = search;
    this.progress = progress;
    List<String> read =
        search.cursor() == null
            ? Collections.nCopies(accounts.size(), START)
            : Bookmarks.read(accounts.keySet().toString(), search.cursor(), accounts.size())
                .orElseThrow(
                    () ->
                        new ToolException(
                            ErrorCode.BAD_ARGUMENT,
                            "cursor is not from this search. Pass next_cursor unchanged, with the same account and criteria."));
    accounts.keySet().forEach(name -> places.put(name, read.get(places.size())));
  }

  AccountsResult page() {
    List<String> open =
        places.keySet().stream().filter(name -> !placeOf(name).startsWith(ENDED)).toList();
    Map<String, SearchResult> pages =
        ask(open, name -> search.limit(), search.snippets() && open.size() == 1);
    if (pages.isEmpty() && !troubles.isEmpty()) {
      throw troubles.values().iterator().next();
    }
    Map<String, Long> shares =
        firstOf(pages).stream()
            .collect(Collectors.groupingBy(AccountsResult.Found::account, Collectors.counting()));
    // Asked again for just its share, an account gives the cursor that goes on from there.
    List<String> again =
        pages.entrySet().stream()
            .filter(
                page ->
                    shares.containsKey(page.getKey())
                        && (shares.get(page.getKey()) < page.getValue().messages().size()
                            || (search.snippets() && open.size() > 1)))
            .map(Map.Entry::getKey)
            .toList();
    pages.putAll(ask(again, name -> shares.getOrDefault(name, 1L).intValue(), search.snippets()));
    pages.keySet().removeAll(troubles.keySet());
    Integer total = total(pages);
    pages
        .entrySet()
        .removeIf(
            page -> !shares.containsKey(page.getKey()) && !page.getValue().messages().isEmpty());
    pages.forEach(
        (name, page) ->
            places.put(name, Objects.requireNonNullElse(page.nextCursor(), ENDED + page.total())));
    boolean more =
        open.stream()
            .anyMatch(name -> !troubles.containsKey(name) && !placeOf(name).startsWith(ENDED));
    return new AccountsResult(
        firstOf(pages),
        troubles.isEmpty() && pages.values().stream().allMatch(SearchResult::complete),
        total,
        more ? Bookmarks.write(accounts.keySet().toString(), List.copyOf(places.values())) : null,
        pages.values().stream().mapToInt(SearchResult::notSearched).sum(),
        pages.entrySet().stream()
            .map(
                page ->
                    new AccountsResult.Skipped(
                        page.getKey(), page.getValue().skipped(), page.getValue().skippedFolders()))
            .filter(skipped -> !skipped.messages().isEmpty() || !skipped.folders().isEmpty())
            .toList(),
        troubles.entrySet().stream()
            .map(
                trouble ->
                    new AccountsResult.Trouble(
                        trouble.getKey(),
                        trouble.getValue().code(),
                        trouble.getValue().getMessage()))
            .toList());
  }

  private @Nullable Integer total(Map<String, SearchResult> pages) {
    int sum = 0;
    for (String name : places.keySet()) {
      Integer own =
          placeOf(name).startsWith(ENDED)
              ? Integer.valueOf(placeOf(name).substring(ENDED.length()))
              : Optional.ofNullable(pages.get(name)).map(SearchResult::total).orElse(null);
      if (own == null) {
        return null;
      }
      sum += own;
    }
    return sum;
  }

  private List<AccountsResult.Found> firstOf(Map<String, SearchResult> pages) {
    return pages.entrySet().stream()
        .flatMap(
            page ->
                page.getValue().messages().stream()
                    .map(row -> new AccountsResult.Found(page.getKey(), row)))
        .sorted(Comparator.comparing(AccountsResult.Found::row, order()))
        .limit(search.limit())
        .toList();
  }

  private Comparator<Row> order() {
    Comparator<Row> oldestFirst = Comparator.comparing(row -> row.date().toInstant());
    return switch (search.sort()) {
      case NEWEST -> oldestFirst.reversed();
      case OLDEST -> oldestFirst;
      case LARGEST ->
          Comparator.comparing((Row row) -> Objects.requireNonNull(row.size()))
              .thenComparing(oldestFirst)
              .reversed();
    };
  }

  /** Side by side, so that a silent server holds up no other. The first reports progress. */
  private Map<String, SearchResult> ask(
      List<String> names, ToIntFunction<String> limit, boolean snippets) {
    ExecutorService threads = Executors.newCachedThreadPool();
    Map<String, Future<SearchResult>> running = new LinkedHashMap<>();
    Map<String, SearchResult> pages = new LinkedHashMap<>();
    try {
      for (String name : names) {
        Search own =
            search.paged(
                limit.applyAsInt(name),
                snippets,
                placeOf(name).equals(START) ? null : placeOf(name));
        Progress heard = running.isEmpty() ? progress : Progress.NONE;
        running.put(
            name,
            threads.submit(
                () -> Objects.requireNonNull(accounts.get(name)).withProgress(heard).search(own)));
      }
      for (Map.Entry<String, Future<SearchResult>> one : running.entrySet()) {
        try {
          pages.put(one.getKey(), one.getValue().get());
        } catch (ExecutionException e) {
          troubles.put(
              one.getKey(), Rendering.asToolException(Objects.requireNonNullElse(e.getCause(), e)));
        }
      }
      return pages;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ToolException(ErrorCode.FAILED, "The call was cancelled.", e);
    } finally {
      threads.shutdownNow();
    }
  }

  private String placeOf(String name) {
    return places.getOrDefault(name, START);
  }
}
