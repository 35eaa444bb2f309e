package dev.protontool.mail.internal.sending;

import dev.protontool.mail.internal.composing.Threading;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.mime.MessageIds;
import dev.protontool.safety.internal.files.StateFile;
import java.util.ArrayList;
import java.util.List;

/** Remembers the threading of drafts, which Bridge drops when it stores them. */
final class DraftParents {
  private static final int MOST = 500;

  record Entry(String messageId, Threading threading) {}

  record Stored(List<Entry> drafts) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("draft_parents", Stored.class, new Stored(List.of()));

  private final StateFile state;

  DraftParents(StateFile state) {
    this.state = state;
  }

  void remember(String messageId, Threading threading) {
    if (threading.equals(Threading.NONE)) {
      return;
    }
    state.update(
        SECTION,
        stored -> {
          List<Entry> drafts = new ArrayList<>(stored.drafts());
          drafts.add(new Entry(messageId, threading));
          return new Stored(drafts.subList(Math.max(0, drafts.size() - MOST), drafts.size()));
        });
  }

  Threading of(Headers draft) {
    List<String> ids = MessageIds.in(draft.wireValue("Message-ID"));
    return state.read(SECTION).drafts().stream()
        .filter(entry -> ids.contains(entry.messageId()))
        .map(Entry::threading)
        .findFirst()
        .orElseGet(() -> Threading.in(draft));
  }
}
