package dev.protontool.cli.pass;

import dev.protontool.pass.NoteMatches;
import dev.protontool.pass.NoteMatches.Match;
import dev.protontool.pass.NoteSearch;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "notes",
    aliases = {"search", "search_notes"},
    description = "Find the notes whose title or body holds a text.")
final class NotesCommand implements Callable<NoteMatches> {
  @Parameters(paramLabel = "WORDS", arity = "0..1", description = "The same as --query.")
  @Nullable String words;

  @Option(names = "--query", paramLabel = "TEXT", description = "The text.")
  @Nullable String query;

  @Option(names = "--match-case", description = "Letter case and accents matter.")
  boolean matchCase;

  @Option(
      names = {"--share", "--share-id"},
      paramLabel = "ID",
      required = true,
      description = "The vault, from pass vaults.")
  String shareId = "";

  @Option(
      names = "--reason",
      paramLabel = "TEXT",
      required = true,
      description = PassCommands.REASON)
  String reason = "";

  @Option(names = "--state", paramLabel = "STATE", description = PassCommands.STATE)
  String state = "active";

  @Option(names = "--cursor", paramLabel = "CURSOR", description = "Go on with an earlier search.")
  @Nullable String cursor;

  @Option(
      names = "--page-size",
      paramLabel = "N",
      description = "Notes that an agent session opens. Default 25, at most 200.")
  int pageSize = NoteSearch.DEFAULT_PAGE_SIZE;

  private final PassCommands session;

  NotesCommand(PassCommands session) {
    this.session = session;
  }

  @Override
  public NoteMatches call() {
    String text = words == null ? query : words;
    if (text == null || (words != null && query != null)) {
      throw new ToolException(ErrorCode.BAD_ARGUMENT, "Give either WORDS or --query.");
    }
    NoteSearch loose =
        NoteSearch.of(shareId, text, reason).inState(state).continuing(cursor).inPagesOf(pageSize);
    NoteSearch search = matchCase ? loose.matchingCase() : loose;
    return session
        .output()
        .show(
            session.withProgress((pass, progress) -> pass.searchNotes(search, progress)),
            this::layout);
  }

  private void layout(NoteMatches found) {
    session.print(
        found.matches(),
        found.complete() ? "No matches." : "No matches so far.",
        table ->
            table
                .prose("Title", Match::title)
                .exact("State", Match::state)
                .exact("Item", Match::id));
    if (found.nextCursor() != null) {
      session
          .output()
          .suggest("Not every note has been read. To go on, add --cursor " + found.nextCursor());
    }
    session.warn(found.warning());
  }
}
