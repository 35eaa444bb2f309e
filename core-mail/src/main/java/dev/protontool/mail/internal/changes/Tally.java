package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Failure;
import dev.protontool.mail.PlanResult;
import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.safety.ToolException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What has become of a held plan over all of its calls. */
final class Tally {
  private static final int MOST_KEPT = 5;
  private static final int BYTES_OF_PATHS = 5500;

  int done;
  int failed;
  @Nullable String undoId;
  @Nullable OffsetDateTime expires;

  /** What stopped the latest call. */
  @Nullable ToolException trouble;

  final List<Failure> failures = new ArrayList<>();
  final List<String> saved = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  void failed(Failure failure) {
    if (failed++ < MOST_KEPT) {
      failures.add(failure);
    }
  }

  void note(String note) {
    if (notes.size() < MOST_KEPT) {
      notes.add(note);
    }
  }

  PlanResult result(String planId, int left) {
    List<String> paths = Fitting.within(BYTES_OF_PATHS, saved, path -> path);
    List<String> all = new ArrayList<>(notes);
    if (trouble != null) {
      all.add("It stopped early. " + trouble.getMessage());
    }
    return new PlanResult(
        planId,
        done,
        failed,
        left,
        undoId,
        List.copyOf(failures),
        paths,
        saved.size() - paths.size(),
        expires,
        all);
  }
}
