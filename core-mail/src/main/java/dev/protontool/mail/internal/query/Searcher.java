package dev.protontool.mail.internal.query;

import dev.protontool.mail.Folder;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Search;
import dev.protontool.mail.SearchResult;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Bodies;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.EnvelopeScanner;
import dev.protontool.mail.internal.store.StepSize;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.EnvelopeScan;
import dev.protontool.mail.internal.store.cache.Listing;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Owner;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One search: a page of it, or all its matches. */
public final class Searcher {
  private static final int ENVELOPES_PER_STEP = 2048;
  private static final int BODIES_PER_STEP = 256;
  private static final int MOST_SKIPPED_PER_PAGE = 100;

  /** Past a full page, a total is not worth loading more messages than this. */
  private static final int MOST_LOADED_TO_COUNT = 100;

  /** The matches, newest first, and the copies that could not be read or had no time. */
  public record Sorted(List<MailItem> matches, List<Copy> undecided) {}

  private final MailView view;
  private final HitRows rows;
  private final Contents contents;
  private final CallBudget call;
  private final Search search;
  private final Condition condition;
  private final Scope scope;
  private final Timeline timeline;
  private final ZonedDateTime now;
  private final Function<Condition, Sieve> sieves;
  private final Sieve sieve;

  /** What a cursor is bound to. */
  private final String identity;

  public Searcher(
      MailView view,
      Contents contents,
      Bodies bodies,
      HitRows rows,
      Owner owner,
      DocumentSearch documents,
      OpenThreads threads,
      CalendarMail calendars,
      CallBudget call,
      Search search) {
    this.view = view;
    this.rows = rows;
    this.contents = contents;
    this.call = call;
    this.search = search;
    now = call.started().atZone(view.zone());
    condition = Criteria.of(search, now);
    scope = Scope.of(search, condition, view.folders());
    if (mayReadEveryEnvelope()) {
      view.expectEnvelopes();
    }
    Mailbox only = scope.only();
    timeline = only == null ? view.everywhere() : view.of(only);
    identity = Criteria.identity(search) + (only == null ? scope.leftOut().size() : only.name());
    Evidence evidence = new Evidence(view, bodies, owner, scope);

    sieves =
        wanted ->
            new Sieve(
                view,
                contents,
                bodies,
                evidence,
                threads,
                calendars,
                search.inAttachments() ? documents : null,
                wanted,
                scope,
                timeline);
    sieve = sieves.apply(condition);
  }

  public SearchResult page() {
    Cursor cursor = search.cursor() == null ? null : Cursor.read(search.cursor(), identity);
    List<Copy> ahead = ahead(sieve, cursor, search.sort());
    List<Candidate> hits = new ArrayList<>();
    int scanned = scan(sieve, ahead, hits, search.limit());
    boolean full = hits.size() == search.limit();
    int found = (cursor == null ? 0 : cursor.found()) + hits.size();
    int notSearched =
        (cursor == null ? 0 : cursor.notSearched()) + sieve.withUnsearchedDocuments().size();
    Cursor end =
        scanned == ahead.size() ? null : Cursor.at(ahead.get(scanned - 1), found, notSearched);
    List<MessageRef> skipped =
        view.skipped(copy -> end == null || !end.isBefore(copy, search.sort()));
    OptionalInt rest =
        end == null
            ? OptionalInt.of(0)
            : full ? count(ahead.subList(scanned, ahead.size())) : OptionalInt.empty();
    boolean newestFirst = search.sort() == Search.Sort.NEWEST;
    boolean reached =
        view.reachesBackTo(
            full && newestFirst ? hits.get(hits.size() - 1).copy.arrival() : since());
    boolean located = scope.only() == null || (search.includeLocations() && !hits.isEmpty());
    return new SearchResult(
        rows.of(
            hits,
            !located ? null : scope.only() == null ? timeline : view.everywhere(),
            search,
            Criteria.anywhere(condition.leaves(true))),
        reached && (full || end == null),
        rest.isPresent() && view.reachesBackTo(since()) ? found + rest.getAsInt() : null,
        end == null || rest.orElse(1) == 0 ? null : end.write(identity),
        end == null || full || !newestFirst ? null : view.localTime(end.arrival()),
        full && !search.inAttachments() ? 0 : notSearched,
        skipped,
        view.unseenSince(since()));
  }

  /** For counting, where an incomplete answer is still of use. */
  public Census census() {
    if (scope.leftOut().isEmpty()
        && condition.leaves(Condition.class).stream().allMatch(Condition.Arrived.class::isInstance)
        && search.query() == null) {
      EnvelopeScan all =
          EnvelopeScanner.scan(contents, call, timeline, inRange()).without(view::isDeleted);
      return new Census(all.messages(), all.stoppedAt(), since(), scope.describe(), scope.only());
    }
    List<Copy> ahead = ahead(sieve, null, Search.Sort.NEWEST);
    List<Candidate> hits = new ArrayList<>();
    int scanned = scan(sieve, ahead, hits, Integer.MAX_VALUE);
    return new Census(
        hits.stream().map(Candidate::message).toList(),
        scanned == ahead.size() ? null : ahead.get(scanned - 1),
        since(),
        scope.describe(),
        scope.only());
  }

  /** Throws unless it is certain that these are all. */
  public Selected everything(int most) {
    List<Copy> ahead = ahead(sieve, null, Search.Sort.NEWEST);
    List<Candidate> hits = new ArrayList<>();
    int scanned = scan(sieve, ahead, hits, most + 1);
    if (hits.size() > most) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "More than %s messages match. Narrow the query, as with before:.".formatted(most));
    }
    List<MessageRef> skipped = view.skipped(copy -> true);
    if (!skipped.isEmpty() || !view.unseenSince(since()).isEmpty()) {
      throw new ToolException(
          ErrorCode.FAILED,
          "Nothing more was done, because some mail could not be read or kept moving, and so might match. Search with this query to see which, then narrow it to leave that out.");
    }
    if (scanned < ahead.size()) {
      throw new ToolException(
          ErrorCode.TIMEOUT,
          "Nothing was done: time ran out after %s of %s messages. Repeat the call, which gets further each time, or narrow the query."
              .formatted(scanned, ahead.size()));
    }
    Set<Mailbox> named = new HashSet<>();
    condition
        .leaves(true)
        .filter(Condition.In.class::isInstance)
        .map(scope.places()::get)
        .forEach(named::add);
    Optional.ofNullable(scope.only()).ifPresent(named::add);
    return new Selected(
        hits.stream().map(Candidate::message).toList(),
        named,
        hits.isEmpty() ? List.of() : idleExclusions());
  }

  /** Refuses a query that no message can meet at the moment when it arrives in the inbox. */
  public void requireFitForRule() {
    Require.that(
        before() > now.toEpochSecond()
            && (scope.only() == null || scope.only().role() == Folder.Role.INBOX),
        "A rule sees each message once, as it arrives in the inbox, so older_than:, an earlier before: or another folder would never match. To file mail that is there, give the query to move_to_folder.");
  }

  /**
   * Tries some copies as a rule does: an address or domain after from: must be the sender's own,
   * and not just in their name.
   */
  public Sorted sortForRule(Predicate<Copy> among) {
    Sieve strict =
        sieves.apply(
            condition.mapped(
                leaf ->
                    leaf instanceof Condition.Words words
                            && words.field() == Condition.Field.FROM
                            && words.phrase().toString().matches("[^ <>]*(@|\\.\\w\\w)[^ <>]*")
                        ? new Condition.Words(Condition.Field.FROM_ADDRESS, words.phrase())
                        : leaf));
    List<Copy> ahead = inRange().stream().filter(among).filter(strict::mayMatch).toList();
    List<Candidate> hits = new ArrayList<>();
    int scanned = scan(strict, ahead, hits, Integer.MAX_VALUE);
    return new Sorted(
        hits.stream().map(Candidate::message).toList(),
        Stream.concat(
                ahead.stream().limit(scanned).filter(contents.unreadable()::contains),
                ahead.stream().skip(scanned))
            .toList());
  }

  /** Each term is tried by itself, so that two which spare the same mail are both of use. */
  private List<String> idleExclusions() {
    QueryParser.Exclusions exclusions =
        QueryParser.exclusions(Objects.toString(search.query(), ""), now);
    Condition otherwise = Criteria.with(search, exclusions.otherwise(), now);
    List<String> warnings = new ArrayList<>();
    for (QueryParser.Exclusion exclusion : exclusions.terms()) {
      Sieve excluded = sieves.apply(new Condition.All(List.of(otherwise, exclusion.term())));
      List<Copy> ahead = ahead(excluded, null, Search.Sort.NEWEST);
      List<Candidate> hits = new ArrayList<>();
      int scanned = scan(excluded, ahead, hits, 1);
      if (hits.isEmpty()) {
        warnings.add(
            "%s excluded nothing%s. If it was meant to spare some mail, check how it is written."
                .formatted(
                    exclusion.typed(),
                    scanned < ahead.size() ? " that there was time to look at" : ""));
      }
    }
    return warnings;
  }

  /** Finds so many or uses up the time, and gives how many copies that has dealt with. */
  private int scan(Sieve sieve, List<Copy> ahead, List<Candidate> hits, int wanted) {
    // Steps start small, so that a search with many matches fetches little more than its page.
    StepSize pace =
        new StepSize(
            contents,
            call,
            Math.min(wanted, BODIES_PER_STEP),
            sieve.loadsMessages() ? BODIES_PER_STEP : ENVELOPES_PER_STEP);
    int scanned = 0;
    while (scanned < ahead.size() && (scanned == 0 || !mustStop())) {
      call.step(scanned, ahead.size(), "Searching");
      List<Copy> next = ahead.subList(scanned, Math.min(ahead.size(), scanned + pace.step()));
      List<Candidate> candidates = sieve.byEnvelope(next);
      sieve.byContent(candidates);
      for (Candidate candidate : candidates) {
        if (sieve.matches(candidate)) {
          hits.add(candidate);
        }
        if (hits.size() == wanted || (candidate.inDocuments != null && call.outOfTime())) {
          return scanned + next.indexOf(candidate.copy) + 1;
        }
      }
      scanned += next.size();
      pace.stepDone();
    }
    return scanned;
  }

  /** The matches among the rest, unless counting them would cost much more than the page did. */
  private OptionalInt count(List<Copy> rest) {
    int count = 0;
    List<Copy> unsure = new ArrayList<>();
    for (Copy copy : rest) {
      if (!sieve.surelyMatches(copy)) {
        unsure.add(copy);
      } else if (!view.isDeleted(copy)) {
        count++;
      }
    }
    List<Candidate> candidates = new ArrayList<>();
    int toLoad = 0;
    int step = sieve.loadsMessages() ? BODIES_PER_STEP : ENVELOPES_PER_STEP;
    for (int done = 0; done < unsure.size(); done += step) {
      call.step(done, unsure.size(), "Counting");
      List<Candidate> more =
          sieve.byEnvelope(unsure.subList(done, Math.min(unsure.size(), done + step)));
      candidates.addAll(more);
      toLoad += sieve.undecided(more);
      if (toLoad > MOST_LOADED_TO_COUNT || call.halfOutOfTime()) {
        return OptionalInt.empty();
      }
    }
    sieve.byContent(candidates);
    for (Candidate candidate : candidates) {
      count += sieve.matches(candidate) ? 1 : 0;
      if (candidate.inDocuments != null && call.halfOutOfTime()) {
        return OptionalInt.empty();
      }
    }
    boolean allSeen =
        unsure.stream()
            .noneMatch(
                copy ->
                    contents.unreadable().contains(copy)
                        || (search.inAttachments()
                            && sieve.withUnsearchedDocuments().contains(copy)));
    return allSeen ? OptionalInt.of(count) : OptionalInt.empty();
  }

  private boolean mustStop() {
    return call.outOfTime() || contents.unreadable().size() >= MOST_SKIPPED_PER_PAGE;
  }

  /** It asks about envelopes, and nothing narrows it first. */
  private boolean mayReadEveryEnvelope() {
    return condition.leaves(Condition.Is.class).stream()
            .anyMatch(is -> is != Condition.Is.IN_ANY_FOLDER)
        || (!condition.leaves(Condition.Words.class).isEmpty()
            && condition.required(Condition.Flag.class).findAny().isEmpty()
            && since() == Long.MIN_VALUE
            && before() == Long.MAX_VALUE);
  }

  private List<Copy> inRange() {
    return since() < before() ? timeline.between(since(), before()) : List.of();
  }

  /** The candidates after the cursor that may match, in order. */
  private List<Copy> ahead(Sieve sieve, @Nullable Cursor cursor, Search.Sort sort) {
    List<Copy> all = Cursor.sorted(inRange().stream().filter(sieve::mayMatch).toList(), sort);
    if (cursor == null) {
      return all;
    }
    for (Listing listing : timeline.listings()) {
      // A renumbered mailbox refills gradually, so the rest of the search would have gaps.
      if (listing.mailbox().name().equals(cursor.folder())) {
        listing.mailbox().requireNumbering(listing.uidValidity(), cursor.uidValidity());
      }
    }
    return all.subList(Timeline.firstWhere(all, copy -> cursor.isBefore(copy, sort)), all.size());
  }

  private long since() {
    return condition
        .required(Condition.Arrived.class)
        .mapToLong(Condition.Arrived::since)
        .max()
        .orElseThrow();
  }

  private long before() {
    return condition
        .required(Condition.Arrived.class)
        .mapToLong(Condition.Arrived::before)
        .min()
        .orElseThrow();
  }
}
