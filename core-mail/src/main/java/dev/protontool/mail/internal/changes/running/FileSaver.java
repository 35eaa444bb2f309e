package dev.protontool.mail.internal.changes.running;

import dev.protontool.mail.internal.changes.Step;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.saved.SavedFiles;
import java.util.ArrayList;
import java.util.List;

/** Puts attachments on disk. It changes nothing on the server, and so needs no lock. */
public record FileSaver(MailView view, AttachmentFiles source, SavedFiles disk) {
  @SuppressWarnings("ArrayRecordComponent") // Handed on once, and never compared.
  private record Download(String name, byte[] content) implements SavedFiles.Incoming {}

  void run(Step.Saving step, Permit permit, ChangeReport report) {
    MailItem message = view.one(step.message());
    List<Download> downloads = new ArrayList<>();
    for (Layout.File file : step.files()) {
      downloads.add(
          new Download(step.names().get(downloads.size()), source.content(message, file)));
    }
    report.saved(disk.save(permit, step.subfolder(), downloads, step.persist()));
    report.succeeded(step.message().uid(), message.copy());
  }
}
