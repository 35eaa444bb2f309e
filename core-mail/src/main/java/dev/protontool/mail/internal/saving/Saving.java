package dev.protontool.mail.internal.saving;

import dev.protontool.mail.Preview;
import dev.protontool.mail.Purged;
import dev.protontool.mail.SaveRequest;
import dev.protontool.mail.Saved;
import dev.protontool.mail.internal.account.Account;
import dev.protontool.mail.internal.changes.Plan;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.mime.Layout;
import dev.protontool.mail.internal.mime.Transfer;
import dev.protontool.mail.internal.reading.FileChoice;
import dev.protontool.mail.internal.reading.Named;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.gate.Effect;
import dev.protontool.safety.internal.saved.SavedFiles;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns a request to save or purge attachments into its action. */
public final class Saving {
  private Saving() {}

  public static Plan<Saved> save(Account account, Visit visit, SaveRequest request) {
    Described message = Named.one(visit, account.numbering(), request.message());
    List<Layout.File> files = new FileChoice(message, visit.call()).all(request.choice());
    requireWithin(account.settings().maxAttachmentBytes(), files);
    String subfolder = Objects.requireNonNullElse(request.destDir(), "");
    List<String> paths =
        account.savedFiles().plan(subfolder, files.stream().map(Layout.File::name).toList());
    String action = request.persist() ? "save and keep" : "save";
    return new Plan<>(
        Effect.SAVE_FILE,
        files.size(),
        Map.of(
            "action", action,
            "messages", List.of(message.copy().reportIn(visit.call())),
            "files", paths),
        () ->
            new Preview(
                action, visit.rows().listed(List.of(message)), List.of(), null, paths, List.of()),
        permit -> {
          List<Download> downloads =
              files.stream().map(file -> new Download(visit, message, file)).toList();
          SavedFiles.Stored stored =
              account.savedFiles().save(permit, subfolder, downloads, request.persist());
          Instant expires = stored.expires();
          return new Saved(
              stored.paths(),
              expires == null ? null : visit.call().localTime(expires.getEpochSecond()));
        });
  }

  public static Plan<Purged> purge(SavedFiles saved) {
    List<String> paths = saved.removable();
    String action = "remove saved attachments";
    return new Plan<>(
        Effect.REMOVE_FILE,
        paths.size(),
        Map.of("action", action, "files", paths),
        () -> new Preview(action, List.of(), List.of(), null, paths, List.of()),
        permit -> {
          SavedFiles.Removal removal = saved.purge(permit);
          Purged purged = new Purged(removal.removed(), removal.stuck());
          if (removal.removed().isEmpty() && !removal.stuck().isEmpty()) {
            throw new ToolException(
                    ErrorCode.FAILED,
                    "No file could be removed. Close them and check their permissions; a name that is not ASCII needs LC_ALL=C.UTF-8.")
                .withDetails(purged);
          }
          return purged;
        });
  }

  private static void requireWithin(long mostBytes, List<Layout.File> files) {
    long bytes = files.stream().mapToLong(Layout.File::size).sum();
    if (bytes > mostBytes) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "That is about %s KB, over the limit of %s KB for one call. Save one file at a time, or raise PROTON_MAX_ATTACH_MB."
              .formatted(bytes >> 10, mostBytes >> 10));
    }
  }

  /** Fetched when it is made, so that no lock is held while the server answers. */
  private static final class Download implements SavedFiles.Incoming {
    private final String name;
    private final byte[] content;

    Download(Visit visit, Described message, Layout.File file) {
      name = file.name();
      content =
          Transfer.decode(file.part(), Named.section(visit, message.copy(), file.part().section()));
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public byte[] content() {
      return content;
    }
  }
}
