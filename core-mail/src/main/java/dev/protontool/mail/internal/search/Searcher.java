package dev.protontool.mail.internal.search;

import dev.protontool.mail.Row;
import dev.protontool.mail.Search;
import dev.protontool.mail.SearchResult;
import dev.protontool.mail.internal.calls.Call;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Index;
import dev.protontool.mail.internal.index.Listing;
import dev.protontool.mail.internal.index.Pace;
import dev.protontool.mail.internal.index.Sieve;
import dev.protontool.mail.internal.index.Timeline;
import dev.protontool.mail.internal.index.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One page of one search. */
public final class Searcher {
  private static final int ENVELOPES_PER_STEP = 2048;
  private static final int BODIES_PER_STEP = 256;
  private static final int MOST_SKIPPED_PER_PAGE = 100;

  private final Visit visit;
  private final Call call;
  private final Search search;
  private final Criteria criteria;
  private final Sieve sieve;
  private final Timeline timeline;

  /** What a cursor is bound to. */
  private final String identity;

  private Searcher(Visit visit, Search search) {
    this.visit = visit;
    this.call = visit.call();
    this.search = search;
    this.criteria = Criteria.of(search, call.zone());
    if (criteria.mayReadEverything()) {
      visit.index().expectEnvelopes();
    }
    this.sieve =
        visit.imap().dialect().searchesDecodedHeaders() ? ServerFilter.of(search) : Sieve.NONE;
    Mailbox only = search.allFolders() ? null : call.folders().find(search.folder());
    this.timeline = only == null ? visit.index().everywhere(sieve) : visit.index().of(only, sieve);
    this.identity = criteria + (only == null ? "" : only.name());
  }

  public static SearchResult run(Visit visit, Search search) {
    return new Searcher(visit, search).page();
  }

  private SearchResult page() {
    Predicate<Copy> hasFlags = visit.index().flagTest(criteria.flagKeys());
    List<Copy> ahead = inRange();
    if (!criteria.flagKeys().isEmpty()) {
      ahead = ahead.stream().filter(hasFlags).toList();
    }
    List<Described> hits = new ArrayList<>();
    int scanned = 0;
    // Steps start small, so that a search with many matches fetches little more than its page.
    Pace pace =
        new Pace(
            visit,
            search.limit(),
            criteria.text().isEmpty() ? ENVELOPES_PER_STEP : BODIES_PER_STEP);
    while (scanned < ahead.size() && hits.size() < search.limit()) {
      if (scanned > 0 && mustStop()) {
        return result(hits, ahead, ahead.get(scanned - 1), false);
      }
      call.step(scanned, ahead.size(), "Searching");
      List<Copy> next = ahead.subList(scanned, Math.min(ahead.size(), scanned + pace.step()));
      hits.addAll(matches(next, hasFlags));
      scanned += next.size();
      pace.stepDone();
    }
    if (hits.size() >= search.limit()) {
      List<Described> page = hits.subList(0, search.limit());
      return result(page, ahead, page.get(page.size() - 1).copy(), true);
    }
    return result(hits, ahead, ahead.isEmpty() ? null : ahead.get(ahead.size() - 1), true);
  }

  private boolean mustStop() {
    return call.outOfTime() || visit.fetcher().unreadable().size() >= MOST_SKIPPED_PER_PAGE;
  }

  /** The candidates within the dates, and after the cursor. */
  private List<Copy> inRange() {
    List<Copy> all = timeline.between(criteria.since(), criteria.before());
    if (search.cursor() != null) {
      Cursor cursor = Cursor.read(search.cursor(), identity);
      for (Listing listing : timeline.listings()) {
        // A renumbered mailbox refills gradually, so the rest of the search would have gaps.
        if (listing.mailbox().name().equals(cursor.folder())) {
          Index.requireNumbering(listing.mailbox(), listing.uidValidity(), cursor.uidValidity());
        }
      }
      return all.subList(Timeline.firstWhere(all, cursor::isBefore), all.size());
    }
    return all;
  }

  private List<Described> matches(List<Copy> copies, Predicate<Copy> hasFlags) {
    List<Described> allowed = new ArrayList<>();
    for (Described message : visit.contents().describe(copies)) {
      if (criteria.allows(message.envelope()) && !visit.repeats(message, timeline, hasFlags)) {
        allowed.add(message);
      }
    }
    List<Described> undecided =
        allowed.stream().filter(message -> !criteria.findsTextIn(message.envelope())).toList();
    if (undecided.isEmpty()) {
      return allowed;
    }
    Set<Copy> holders = visit.bodies().holding(criteria.text(), undecided);
    allowed.removeIf(
        message -> !holders.contains(message.copy()) && !criteria.findsTextIn(message.envelope()));
    return allowed;
  }

  /** The page that accounts for every copy up to {@code last}, which is null if there were none. */
  private SearchResult result(
      List<Described> hits, List<Copy> ahead, @Nullable Copy last, boolean complete) {
    List<Row> rows = rows(hits);
    Cursor end = last == null || last.equals(ahead.get(ahead.size() - 1)) ? null : Cursor.at(last);
    return new SearchResult(
        rows,
        complete,
        end == null ? null : end.write(identity),
        end == null || complete ? null : call.localTime(end.arrival()),
        visit.skipped(copy -> end == null || !end.isBefore(copy)),
        visit.index().unopened());
  }

  private List<Row> rows(List<Described> hits) {
    if (search.allFolders()) {
      return visit.rows().located(hits, timeline);
    }
    return search.includeLocations() && !hits.isEmpty()
        ? visit.rows().located(hits, visit.index().everywhere(sieve))
        : visit.rows().listed(hits);
  }
}
