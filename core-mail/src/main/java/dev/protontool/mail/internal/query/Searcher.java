package dev.protontool.mail.internal.query;

import dev.protontool.mail.Row;
import dev.protontool.mail.Search;
import dev.protontool.mail.SearchResult;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Bodies;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.store.Listing;
import dev.protontool.mail.internal.store.MailItem;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.StepSize;
import dev.protontool.mail.internal.store.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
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

  private final MailView view;
  private final Rows rows;
  private final Contents contents;
  private final Bodies bodies;
  private final CallBudget call;
  private final Search search;
  private final Criteria criteria;

  private final Timeline timeline;

  /** What a cursor is bound to. */
  private final String identity;

  public Searcher(
      MailView view, Rows rows, Contents contents, Bodies bodies, CallBudget call, Search search) {
    this.view = view;
    this.rows = rows;
    this.contents = contents;
    this.bodies = bodies;
    this.call = call;
    this.search = search;
    this.criteria = Criteria.of(search, view.zone());
    if (criteria.mayReadEverything()) {
      view.expectEnvelopes();
    }

    Mailbox only = search.allFolders() ? null : view.folders().find(search.folder());
    this.timeline = only == null ? view.everywhere() : view.of(only);
    this.identity = criteria + (only == null ? "" : only.name());
  }

  public SearchResult page() {
    Predicate<Copy> hasFlags = view.flagTest(criteria.flagKeys());
    List<Copy> ahead = inRange();
    if (!criteria.flagKeys().isEmpty()) {
      ahead = ahead.stream().filter(hasFlags).toList();
    }
    List<MailItem> hits = new ArrayList<>();
    int scanned = 0;
    // Steps start small, so that a search with many matches fetches little more than its page.
    StepSize pace =
        new StepSize(
            contents,
            call,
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
      List<MailItem> page = hits.subList(0, search.limit());
      return result(page, ahead, page.get(page.size() - 1).copy(), true);
    }
    return result(hits, ahead, ahead.isEmpty() ? null : ahead.get(ahead.size() - 1), true);
  }

  private boolean mustStop() {
    return call.outOfTime() || contents.unreadable().size() >= MOST_SKIPPED_PER_PAGE;
  }

  /** The candidates within the dates, and after the cursor. */
  private List<Copy> inRange() {
    List<Copy> all = timeline.between(criteria.since(), criteria.before());
    if (search.cursor() != null) {
      Cursor cursor = Cursor.read(search.cursor(), identity);
      for (Listing listing : timeline.listings()) {
        // A renumbered mailbox refills gradually, so the rest of the search would have gaps.
        if (listing.mailbox().name().equals(cursor.folder())) {
          MailStore.requireNumbering(
              listing.mailbox(), listing.uidValidity(), cursor.uidValidity());
        }
      }
      return all.subList(Timeline.firstWhere(all, cursor::isBefore), all.size());
    }
    return all;
  }

  private List<MailItem> matches(List<Copy> copies, Predicate<Copy> hasFlags) {
    List<MailItem> allowed = new ArrayList<>();
    for (MailItem message : contents.describe(copies)) {
      if (criteria.allows(message.envelope()) && !contents.repeats(message, timeline, hasFlags)) {
        allowed.add(message);
      }
    }
    List<MailItem> undecided =
        allowed.stream().filter(message -> !criteria.findsTextIn(message.envelope())).toList();
    if (undecided.isEmpty()) {
      return allowed;
    }
    Set<Copy> holders = bodies.holding(criteria.text(), undecided);
    allowed.removeIf(
        message -> !holders.contains(message.copy()) && !criteria.findsTextIn(message.envelope()));
    return allowed;
  }

  /** The page that accounts for every copy up to {@code last}, which is null if there were none. */
  private SearchResult result(
      List<MailItem> hits, List<Copy> ahead, @Nullable Copy last, boolean complete) {
    List<Row> listed = rows(hits);
    Cursor end = last == null || last.equals(ahead.get(ahead.size() - 1)) ? null : Cursor.at(last);
    return new SearchResult(
        listed,
        complete,
        end == null ? null : end.write(identity),
        end == null || complete ? null : view.localTime(end.arrival()),
        view.skipped(copy -> end == null || !end.isBefore(copy)),
        view.unopened());
  }

  private List<Row> rows(List<MailItem> hits) {
    if (search.allFolders()) {
      return rows.located(hits, timeline);
    }
    return search.includeLocations() && !hits.isEmpty()
        ? rows.located(hits, view.everywhere())
        : rows.listed(hits);
  }
}
