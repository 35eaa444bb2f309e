package dev.protontool.mail.internal.reading;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Poll;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.model.Rename;
import dev.protontool.safety.shared.files.StateFile;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where each watcher of one account has got to in each folder, shared by every process. */
public record PollCursors(StateFile state, String account) {
  record Stored(Map<String, PollCursor> cursors) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("polling", Stored.class, new Stored(Map.of()));

  /** Makes the mail of a batch new again, with whatever was reported after it. */
  public void rewind(Poll poll, List<Row> batch) {
    batch.stream()
        .map(Row::ref)
        .min(Comparator.comparingLong(MessageRef::uid))
        .ifPresent(
            first ->
                edit(
                    cursors ->
                        cursors.computeIfPresent(
                            keyOf(poll, first.folder()),
                            (key, cursor) -> cursor.rewoundTo(first))));
  }

  public void follow(Rename rename) {
    edit(
        cursors -> {
          for (String key : List.copyOf(cursors.keySet())) {
            String[] parts = key.split("\n", 3);
            if (parts[0].equals(account) && !rename.apply(parts[2]).equals(parts[2])) {
              cursors.put(
                  String.join("\n", parts[0], parts[1], rename.apply(parts[2])),
                  cursors.remove(key));
            }
          }
        });
  }

  String keyOf(Poll poll, String folder) {
    return String.join("\n", account, Objects.requireNonNullElse(poll.watcher(), ""), folder);
  }

  @Nullable PollCursor get(String key) {
    return state.read(SECTION).cursors().get(key);
  }

  /** False if another poll has moved the cursor since it was {@code seen}. */
  boolean replace(String key, @Nullable PollCursor seen, PollCursor next) {
    AtomicBoolean unmoved = new AtomicBoolean();
    edit(
        cursors -> {
          unmoved.set(Objects.equals(cursors.get(key), seen));
          if (unmoved.get()) {
            cursors.put(key, next);
          }
        });
    return unmoved.get();
  }

  private void edit(Consumer<Map<String, PollCursor>> change) {
    state.update(
        SECTION,
        stored -> {
          Map<String, PollCursor> cursors = new HashMap<>(stored.cursors());
          change.accept(cursors);
          return new Stored(cursors);
        });
  }
}
