package dev.protontool.mail.internal.reading;

import dev.protontool.mail.internal.model.Bookmarks;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The end of a batch, as handed to the caller. */
record Checkpoint(long uidvalidity, long uid, Watermark latest) {
  /** Reads a checkpoint that was written for the cursor named {@code key}. */
  static Checkpoint read(String text, String key) {
    List<String> fields =
        Bookmarks.read(key, text, 4)
            .orElseThrow(
                () ->
                    new ToolException(
                        ErrorCode.BAD_ARGUMENT,
                        "commit is not a checkpoint of this folder and watcher. Pass the checkpoint unchanged, with the folder and watcher of the poll that gave it."));
    List<Long> sizes =
        Arrays.stream(fields.get(3).split(" "))
            .filter(size -> !size.isEmpty())
            .map(Long::valueOf)
            .toList();
    return new Checkpoint(
        Long.parseLong(fields.get(0)),
        Long.parseLong(fields.get(1)),
        new Watermark(Long.parseLong(fields.get(2)), sizes));
  }

  String write(String key) {
    String sizes = latest.sizes().stream().map(String::valueOf).collect(Collectors.joining(" "));
    return Bookmarks.write(key, List.of(uidvalidity, uid, latest.arrival(), sizes));
  }
}
