package dev.protontool.mail.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.shared.files.Fingerprints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes messages to an export a few megabytes at a time, and follows those that move. */
final class Download {
  private static final long BYTES_AT_ONCE = 8 << 20;
  private static final int MESSAGES_AT_ONCE = 500;
  private static final int MOST_MOVES = 4;

  /** The key outlasts a move and a renumbering. */
  private record Wanted(String key, MailItem message) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  private record Loaded(Row row, Set<String> flags, byte[] bytes) {}

  private final MailView view;
  private final Rows rows;
  private final Contents contents;
  private final CallBudget call;
  private final ExportFolder folder;
  private final Set<String> written;

  /** The copies that stand for a message already, and so for no other that looks the same. */
  private final Set<Copy> taken = new HashSet<>();

  private @Nullable Timeline everywhere;

  /** Adds to the keys that are {@code written}. */
  Download(
      MailView view,
      Rows rows,
      Contents contents,
      CallBudget call,
      ExportFolder folder,
      Set<String> written) {
    this.view = view;
    this.rows = rows;
    this.contents = contents;
    this.call = call;
    this.folder = folder;
    this.written = written;
  }

  /** Writes those that the export lacks, oldest first, and gives the ones that it could not. */
  List<MessageRef> of(List<MailItem> newestFirst) throws IOException {
    newestFirst.forEach(message -> taken.add(message.copy()));
    everywhere = null;
    List<Wanted> wanted =
        keyed(newestFirst).stream().filter(one -> !written.contains(one.key())).toList();
    List<MessageRef> failed = new ArrayList<>();
    for (int start = 0, end; start < wanted.size(); start = end) {
      call.step(start, wanted.size(), "Exporting");
      long bytes = wanted.get(start).message().copy().size();
      for (end = start + 1;
          end < Math.min(wanted.size(), start + MESSAGES_AT_ONCE)
              && bytes + wanted.get(end).message().copy().size() <= BYTES_AT_ONCE;
          end++) {
        bytes += wanted.get(end).message().copy().size();
      }
      contents.makeRoom(3 * bytes);
      List<Wanted> batch = wanted.subList(start, end);
      Map<String, Loaded> loaded = following(batch);
      for (Wanted one : batch) {
        Loaded message = loaded.get(one.key());
        if (message == null) {
          failed.add(view.ref(one.message().copy()));
        } else {
          folder.write(one.key(), message.row(), message.flags(), message.bytes());
          written.add(one.key());
        }
      }
      folder.commit();
    }
    return failed;
  }

  private Map<String, Loaded> following(List<Wanted> batch) {
    Map<String, Loaded> loaded = new HashMap<>();
    List<Wanted> gone = load(batch, loaded);
    for (int moves = 0; moves < MOST_MOVES && !gone.isEmpty(); moves++) {
      everywhere = null;
      gone = load(gone.stream().map(this::whereItIsNow).toList(), loaded);
    }
    return loaded;
  }

  /** Gives those that have left their mailbox. */
  private List<Wanted> load(List<Wanted> batch, Map<String, Loaded> loaded) {
    List<MailItem> messages = batch.stream().map(Wanted::message).toList();
    List<Copy> copies = messages.stream().map(MailItem::copy).toList();
    Map<MessageRef, Row> described = new HashMap<>();
    rows.located(messages, everywhere()).forEach(row -> described.put(row.ref(), row));
    Map<Copy, Set<String>> flags = contents.flags(copies);
    Map<Copy, byte[]> bytes = contents.whole(copies);
    List<Wanted> gone = new ArrayList<>();
    for (Wanted one : batch) {
      Copy copy = one.message().copy();
      Row row = described.get(view.ref(copy));
      byte[] message = bytes.get(copy);
      if (row != null && message != null && message.length > 0) {
        loaded.put(one.key(), new Loaded(row, flags.getOrDefault(copy, Set.of()), message));
      } else if (message == null && !contents.unreadable().contains(copy)) {
        gone.add(one);
      }
    }
    return gone;
  }

  /** Unchanged if it is nowhere to be seen, as it may be on its way. */
  private Wanted whereItIsNow(Wanted gone) {
    Copy old = gone.message().copy();
    List<Copy> alike =
        everywhere().between(old.arrival(), old.arrival() + 1).stream()
            .filter(copy -> copy.size() == old.size() && !taken.contains(copy))
            .toList();
    for (MailItem message : contents.describe(alike)) {
      if (keyOf(message).equals(keyOf(gone.message()))) {
        taken.add(message.copy());
        return new Wanted(gone.key(), message);
      }
    }
    return gone;
  }

  private Timeline everywhere() {
    if (everywhere == null) {
      everywhere = view.everywhere();
    }
    return everywhere;
  }

  private static List<Wanted> keyed(List<MailItem> newestFirst) {
    List<Wanted> oldestFirst = new ArrayList<>();
    Map<String, Integer> alike = new HashMap<>();
    for (int at = newestFirst.size() - 1; at >= 0; at--) {
      MailItem message = newestFirst.get(at);
      String key = keyOf(message);
      int number = alike.merge(key, 1, Integer::sum);
      oldestFirst.add(new Wanted(number == 1 ? key : key + "-" + number, message));
    }
    return oldestFirst;
  }

  private static String keyOf(MailItem message) {
    String same = message.key() + message.envelope().subject() + message.envelope().from().folded();
    return HexFormat.of().formatHex(Fingerprints.of(same, 9).getBytes(UTF_8));
  }
}
