package dev.protontool.mail.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.Exported;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.query.Selected;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.store.MailItem;
import dev.protontool.mail.internal.store.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.SharedLock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Copies messages to disk, a few megabytes at a time. It changes nothing on the server. */
public record Exporter(MailView view, Rows rows, Contents contents, CallBudget call) {
  private static final long BYTES_AT_ONCE = 8 << 20;
  private static final int MESSAGES_AT_ONCE = 500;

  /** Only an export with the same {@code identity} goes on from an interrupted one. */
  public Exported export(
      String identity, Supplier<Selected> selection, Path path, Exported.Format format) {
    Path target = path.toAbsolutePath().normalize();
    ExportFolder folder = new ExportFolder(target, format);
    try {
      folder.requireRoom();
      Map<String, MailItem> wanted = byKey(selection.get().messages());
      if (wanted.isEmpty()) {
        throw new ToolException(ErrorCode.NOT_FOUND, "No message matches, so nothing was written.");
      }
      Exported exported =
          SharedLock.holding(
              folder.lock(),
              () -> {
                Set<String> present = folder.open(Fingerprints.of(format + identity, 12));
                wanted.keySet().removeAll(present);
                List<MessageRef> failed = writeAll(List.copyOf(wanted.entrySet()), folder);
                return new Exported(
                    target.toString(),
                    folder.finalIndex().toString(),
                    present.size() + wanted.size() - failed.size(),
                    present.size(),
                    failed);
              });
      folder.finish();
      return exported;
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "The export to %s stopped (%s). Check the permissions and the free space, and that no other is running. The same command then goes on."
              .formatted(target, e.getClass().getSimpleName()),
          e);
    }
  }

  private List<MessageRef> writeAll(List<Map.Entry<String, MailItem>> wanted, ExportFolder folder)
      throws IOException {
    Timeline everywhere = view.everywhere();
    List<MessageRef> failed = new ArrayList<>();
    for (int start = 0, end; start < wanted.size(); start = end) {
      call.step(start, wanted.size(), "Exporting");
      long bytes = wanted.get(start).getValue().copy().size();
      for (end = start + 1;
          end < Math.min(wanted.size(), start + MESSAGES_AT_ONCE)
              && bytes + wanted.get(end).getValue().copy().size() <= BYTES_AT_ONCE;
          end++) {
        bytes += wanted.get(end).getValue().copy().size();
      }
      contents.makeRoom(3 * bytes);
      write(wanted.subList(start, end), everywhere, folder, failed);
      folder.commit();
    }
    return failed;
  }

  private void write(
      List<Map.Entry<String, MailItem>> batch,
      Timeline everywhere,
      ExportFolder folder,
      List<MessageRef> failed)
      throws IOException {
    List<MailItem> messages = batch.stream().map(Map.Entry::getValue).toList();
    List<Copy> copies = messages.stream().map(MailItem::copy).toList();
    Map<MessageRef, Row> described = new HashMap<>();
    rows.located(messages, everywhere).forEach(row -> described.put(row.ref(), row));
    Map<Copy, Set<String>> flags = contents.flags(copies);
    Map<Copy, byte[]> bytes = contents.whole(copies);
    for (Map.Entry<String, MailItem> one : batch) {
      Copy copy = one.getValue().copy();
      Row row = described.get(view.ref(copy));
      byte[] message = bytes.get(copy);
      if (row == null || message == null || message.length == 0) {
        failed.add(view.ref(copy));
      } else {
        folder.write(one.getKey(), row, flags.getOrDefault(copy, Set.of()), message);
      }
    }
  }

  /** Oldest first, each under a key that outlasts a move and a renumbering. */
  private static Map<String, MailItem> byKey(List<MailItem> newestFirst) {
    Map<String, MailItem> keyed = new LinkedHashMap<>();
    Map<String, Integer> alike = new HashMap<>();
    for (int at = newestFirst.size() - 1; at >= 0; at--) {
      MailItem message = newestFirst.get(at);
      String key =
          HexFormat.of()
              .formatHex(
                  Fingerprints.of(
                          message.key()
                              + message.envelope().subject()
                              + message.envelope().from().folded(),
                          9)
                      .getBytes(UTF_8));
      int number = alike.merge(key, 1, Integer::sum);
      keyed.put(number == 1 ? key : key + "-" + number, message);
    }
    return keyed;
  }
}
