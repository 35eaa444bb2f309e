package dev.protontool.pass.internal.search;

import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.NoteMatches;
import dev.protontool.pass.NoteMatches.Match;
import dev.protontool.pass.NoteSearch;
import dev.protontool.pass.internal.program.ItemContent;
import dev.protontool.pass.internal.program.Listing;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.safety.Progress;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.text.Folding;
import dev.protontool.safety.shared.vault.VaultUse;
import java.text.Normalizer;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Searches notes in one listing, or note by note where the session allows only that. */
public final class NoteFinder {
  private final PassCli cli;
  private final Clock clock;

  public NoteFinder(PassCli cli, Clock clock) {
    this.cli = cli;
    this.clock = clock;
  }

  public NoteMatches find(Permit permit, NoteSearch search, Progress progress) {
    permit.redeem(VaultUse.digestOf(search.shareId(), null, List.of()));
    Instant deadline = clock.instant().plus(PassCli.CALL_BUDGET);
    if (search.cursor() != null) {
      return oneByOne(search, NoteCursor.parse(search.cursor(), search), deadline, progress);
    }
    return cli.contents(search.shareId(), "note", search.state(), search.reason())
        .map(notes -> amongAll(notes, search))
        .orElseGet(() -> oneByOne(search, null, deadline, progress));
  }

  private static NoteMatches amongAll(Listing<ItemContent> notes, NoteSearch search) {
    List<Match> matches =
        notes.entries().stream()
            .filter(note -> holds(note.title(), search) || holds(note.note(), search))
            .map(note -> new Match(note.id(), note.title(), note.state()))
            .sorted(
                Comparator.comparing(Match::title, String.CASE_INSENSITIVE_ORDER)
                    .thenComparing(Match::id))
            .toList();
    return new NoteMatches(matches, !notes.doubtful(), null, notes.warning());
  }

  private NoteMatches oneByOne(
      NoteSearch search, @Nullable NoteCursor cursor, Instant deadline, Progress progress) {
    Listing<Item> listed = cli.items(search.shareId(), "note", search.state());
    List<Item> notes = listed.entries().stream().sorted(Catalogue.BY_TITLE).toList();
    int start = cursor == null ? 0 : cursor.positionIn(notes);
    int end = Math.min(notes.size(), start + search.pageSize());

    List<Match> matches = new ArrayList<>();
    int next = start;
    while (next < end && (next == start || clock.instant().isBefore(deadline))) {
      progress.report(next - start, end - start, "Reading notes");
      Item note = notes.get(next++);
      // Each note that is opened leaves a record with Proton, so a matching title is enough.
      if (holds(note.title(), search)
          || holds(cli.view(note.ref(), search.reason()).note(), search)) {
        matches.add(new Match(note.id(), note.title(), note.state()));
      }
    }
    boolean finished = next == notes.size();
    return new NoteMatches(
        matches,
        finished && !listed.doubtful(),
        finished ? null : NoteCursor.at(next, search, notes),
        listed.warning());
  }

  /** An accent may be stored with its letter or after it. */
  private static boolean holds(String text, NoteSearch search) {
    UnaryOperator<String> spelling =
        search.matchCase()
            ? words -> Normalizer.normalize(words, Normalizer.Form.NFC)
            : Folding::loosely;
    return spelling.apply(text).contains(spelling.apply(search.query()));
  }
}
