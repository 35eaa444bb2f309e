package dev.protontool.pass;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.protontool.pass.NoteMatches.Match;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.sandbox.pass.PassFault;
import dev.protontool.sandbox.pass.PassSession;
import dev.protontool.sandbox.pass.SandboxItem;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NoteSearchTest extends PassFixture {
  @ParameterizedTest
  @EnumSource(names = {"USER", "TOKEN"})
  void fiveHundredNotesTakeOneRun(PassSession session) {
    sandbox.setSession(session);
    NoteMatches found = open().searchNotes(NoteSearch.of(vaultOf(notes(500)), "body 499", REASON));
    assertThat(found.matches()).extracting(Match::title).containsExactly("Note 499");
    assertThat(found.complete()).isTrue();
    assertThat(Json.of(found)).doesNotContain("body", "next_cursor");
    assertThat(sandbox.roundTrips()).containsExactly("item list");
  }

  @ParameterizedTest
  @EnumSource(names = {"USER", "AGENT"})
  void titlesAndBodiesOfNotesCanMatchInTheirOwnCase(PassSession session) {
    sandbox.setSession(session);
    String share =
        vaultOf(
            List.of(
                SandboxItem.note("Key box", ""),
                SandboxItem.note("Shed", "a Key"),
                SandboxItem.note("Car", "a key"),
                SandboxItem.note("Old", "Key").trashed(),
                SandboxItem.login("Key").withNote("Key")));
    assertThat(open().searchNotes(NoteSearch.of(share, "Key", REASON).matchingCase()).matches())
        .extracting(Match::title)
        .containsExactly("Key box", "Shed");
    assertThat(open().searchNotes(NoteSearch.of(share, "Key", REASON).inState("trashed")).matches())
        .extracting(Match::title, Match::state)
        .containsExactly(tuple("Old", "trashed"));
  }

  @Test
  void anAgentReadsAPageAtATimeAndEachNoteOnce() {
    sandbox.setSession(PassSession.AGENT);
    NoteSearch search = NoteSearch.of(vaultOf(notes(5)), "body", REASON).inPagesOf(3);
    NoteMatches first = open().searchNotes(search);
    NoteMatches second = open().searchNotes(search.continuing(first.nextCursor()));
    assertThat(first.complete()).isFalse();
    assertThat(first.matches()).hasSize(3);
    assertThat(second.complete()).isTrue();
    assertThat(second.matches()).extracting(Match::title).containsExactly("Note 3", "Note 4");
    assertThat(sandbox.roundTrips()).filteredOn("item view"::equals).hasSize(5);
  }

  @Test
  void anAgentStopsWhenItsTimeIsUpButAlwaysGetsOn() {
    sandbox.setSession(PassSession.AGENT);
    sandbox.duringEachCall(call -> advance(30));
    NoteMatches page = open().searchNotes(NoteSearch.of(vaultOf(notes(5)), "body", REASON));
    assertThat(page.matches()).hasSize(1);
    assertThat(page.nextCursor()).isNotNull();
  }

  @Test
  void aCursorIsBoundToItsQueryAndItsNotes() {
    sandbox.setSession(PassSession.AGENT);
    String share = vaultOf(notes(3));
    Pass pass = open();
    NoteSearch search = NoteSearch.of(share, "body", REASON).inPagesOf(1);
    String cursor = pass.searchNotes(search).nextCursor();
    vaultOf(notes(4));
    for (NoteSearch stale :
        List.of(
            search.continuing(cursor),
            search.continuing("x"),
            NoteSearch.of(share, "other", REASON).continuing(cursor))) {
      assertThat(refusal(ErrorCode.BAD_ARGUMENT, () -> pass.searchNotes(stale)))
          .contains("Start again");
    }
  }

  @Test
  void aSearchIsNotCompleteWhenNotesWereDropped() {
    sandbox.setFault(PassFault.UNDECRYPTABLE);
    assertThat(open().searchNotes(NoteSearch.of(vaultOf(notes(2)), "body", REASON)).complete())
        .isFalse();
  }

  private static List<SandboxItem> notes(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> SandboxItem.note("Note " + i, "body " + i))
        .toList();
  }
}
