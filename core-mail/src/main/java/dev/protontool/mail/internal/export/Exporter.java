package dev.protontool.mail.internal.export;

import dev.protontool.mail.Exported;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.query.Selected;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.SharedLock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Runs an export from its selection to its publication. It changes nothing on the server. */
public record Exporter(MailView view, Rows rows, Contents contents, CallBudget call) {
  /** Only an export with the same {@code identity} goes on from an unfinished one. */
  public Exported export(
      String identity, Supplier<Selected> selection, Path path, Exported.Format format) {
    Path target = path.toAbsolutePath().normalize();
    ExportFolder folder = new ExportFolder(target, format);
    try {
      folder.requireRoom();
      List<MailItem> selected = selection.get().messages();
      if (selected.isEmpty() && !folder.isBegun()) {
        throw new ToolException(ErrorCode.NOT_FOUND, "No message matches, so nothing was written.");
      }
      Exported exported =
          SharedLock.holding(
              folder.lock(),
              () -> {
                Set<String> written = folder.open(Fingerprints.of(format + identity, 12));
                int resumed = written.size();
                Download download = new Download(view, rows, contents, call, folder, written);
                List<MessageRef> failed = download.of(selected);
                if (failed.isEmpty() && !call.outOfTime()) {
                  // Mail that moved while the folders were listed may have been seen in none.
                  failed = download.of(view.steadily(selection).messages());
                }
                boolean whole = failed.isEmpty();
                return new Exported(
                    (whole ? target : folder.partial()).toString(),
                    (whole ? folder.finalIndex() : folder.partialIndex()).toString(),
                    written.size(),
                    resumed,
                    failed);
              });
      if (exported.failed().isEmpty()) {
        folder.finish();
      }
      return exported;
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "The export to %s stopped (%s). Check the permissions and the free space, and that no other is running. The same command then goes on."
              .formatted(target, e.getClass().getSimpleName()),
          e);
    }
  }
}
