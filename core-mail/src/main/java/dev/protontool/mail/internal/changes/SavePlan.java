package dev.protontool.mail.internal.changes;

import dev.protontool.mail.AttachmentChoice;
import dev.protontool.mail.Preview;
import dev.protontool.mail.SaveRequest;
import dev.protontool.mail.Saved;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.reading.FileChoice;
import dev.protontool.mail.internal.store.MailItem;
import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.saved.SavedFiles;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Attachments to put on disk. They are fetched first, so no lock is held while the server answers.
 */
public record SavePlan(
    MailItem message,
    List<Layout.File> files,
    String subfolder,
    boolean persist,
    SavedFiles disk,
    AttachmentFiles source,
    Rows rows)
    implements Planned<Saved> {
  @SuppressWarnings("ArrayRecordComponent") // Handed on once, and never compared.
  record Download(String name, byte[] content) implements SavedFiles.Incoming {}

  public static SavePlan of(
      SaveRequest request, SavedFiles disk, AttachmentFiles source, Rows rows) {
    MailItem message = rows.view().one(request.message());
    return new SavePlan(
        message,
        filesOf(message, request.choice(), source, rows.view()),
        Objects.requireNonNullElse(request.destDir(), ""),
        request.persist(),
        disk,
        source,
        rows);
  }

  static List<Layout.File> filesOf(
      MailItem message, AttachmentChoice choice, AttachmentFiles source, MailView view) {
    List<Layout.File> files = new FileChoice(message, view, source).all(choice);
    long mostBytes = source.maxBytes();
    long bytes = files.stream().mapToLong(Layout.File::size).sum();
    if (bytes > mostBytes) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "That is about %s KB, over the limit of %s KB for one call. Save one file at a time, or raise PROTON_MAX_ATTACH_MB."
              .formatted(bytes >> 10, mostBytes >> 10));
    }
    return files;
  }

  @Override
  public Effect effect() {
    return Effect.SAVE_FILE;
  }

  @Override
  public int size() {
    return files.size();
  }

  @Override
  public Set<String> digests() {
    return Set.of(SavedFiles.digestOf(subfolder, names(), persist));
  }

  @Override
  public Map<String, Object> facts() {
    return Map.of(
        "action",
        action(),
        "messages",
        List.of(rows.view().ref(message.copy())),
        "files",
        disk.plan(subfolder, names()));
  }

  @Override
  public Preview shown() {
    return new Preview(
        action(),
        rows.listed(List.of(message)),
        0,
        List.of(),
        null,
        List.of(),
        disk.plan(subfolder, names()),
        List.of(),
        List.of());
  }

  @Override
  public Saved run(Permit permit) {
    List<Download> downloads =
        files.stream()
            .map(file -> new Download(file.name(), source.content(message, file)))
            .toList();
    SavedFiles.Stored stored = disk.save(permit, subfolder, downloads, persist);
    Instant expires = stored.expires();
    return new Saved(
        stored.paths(), expires == null ? null : rows.view().localTime(expires.getEpochSecond()));
  }

  private List<String> names() {
    return files.stream().map(Layout.File::name).toList();
  }

  private String action() {
    return persist ? "save and keep" : "save";
  }
}
