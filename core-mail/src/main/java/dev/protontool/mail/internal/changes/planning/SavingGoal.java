package dev.protontool.mail.internal.changes.planning;

import dev.protontool.mail.Job;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.Failures;
import dev.protontool.mail.internal.changes.Step;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.reading.FileChoice;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.stream.Stream;

/**
 * To save attachments. The files of one named message keep their names, and those of any other
 * selection get the date and sender in front.
 */
record SavingGoal(Job job, MailView view, AttachmentFiles source) implements Goal {
  private static final int LONGEST_SENDER = 60;
  private static final DateTimeFormatter MINUTE =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HHmm", Locale.ROOT);

  @Override
  public Effect effect() {
    return Effect.SAVE_FILE;
  }

  @Override
  public String action() {
    return verb() + " in " + job.target();
  }

  @Override
  public void add(Chosen chosen, Outline outline, boolean bulk) {
    boolean single = !chosen.byQuery() && chosen.messages().size() + chosen.missing().size() == 1;
    Set<String> taken = new HashSet<>();
    LongSummaryStatistics sizes = new LongSummaryStatistics();
    int count = 0;
    for (MailItem message : chosen.messages()) {
      List<Layout.File> files = single ? filesOf(message) : filesOrNone(message, chosen, outline);
      if (!files.isEmpty()) {
        List<String> names = single ? named(files, "") : unlikeOthers(message, files, taken);
        outline.steps.add(
            new Step.Saving(view.ref(message.copy()), files, names, job.target(), job.persist()));
        files.forEach(file -> sizes.accept(file.size()));
        count++;
      }
    }
    String amount = " %s files, about %s KB".formatted(sizes.getCount(), sizes.getSum() / 1024 + 1);
    outline.shares.add(
        new ChangePlan.Share(
            chosen.query(), verb() + (single ? "" : amount), count, chosen.doubts()));
  }

  private String verb() {
    return job.persist() ? "save and keep" : "save";
  }

  /** A named message without files is a failure. A query's is only counted. */
  private List<Layout.File> filesOrNone(MailItem message, Chosen chosen, Outline outline) {
    String none = "with no such file";
    // Looking for uuencoded files would load every message that has none.
    if (chosen.byQuery()
        && !message.envelope().isTooComplex()
        && message.envelope().layout().files().isEmpty()
        && !message.copy().hasFilesInBody()) {
      outline.passOver(1, none);
      return List.of();
    }
    try {
      return filesOf(message);
    } catch (ToolException e) {
      if (chosen.byQuery()) {
        outline.passOver(
            1, e.code() == ErrorCode.NOT_FOUND ? none : "too large (PROTON_MAX_ATTACH_MB)");
      } else {
        outline.leftOut.add(Failures.of(message.copy().uid(), e));
      }
      return List.of();
    }
  }

  private List<Layout.File> filesOf(MailItem message) {
    List<Layout.File> files = new FileChoice(message, view, source).all(job.files());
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

  /** Where date, sender and name agree the time is added, and then the UID. */
  private List<String> unlikeOthers(MailItem message, List<Layout.File> files, Set<String> taken) {
    OffsetDateTime time = view.localTime(message.copy().arrival());
    String address =
        message.envelope().from().addresses().stream().map(Address::address).findFirst().orElse("");
    String sender = " " + address.substring(0, Math.min(address.length(), LONGEST_SENDER)) + " ";
    String minute = MINUTE.format(time);
    String exact = minute + " " + message.copy().uid();
    List<String> names =
        Stream.of(time.toLocalDate().toString(), minute, exact)
            .map(when -> named(files, when + sender))
            .filter(choice -> Collections.disjoint(taken, choice))
            .findFirst()
            .orElseGet(() -> named(files, exact + "-" + taken.size() + sender));
    taken.addAll(names);
    return names;
  }

  private static List<String> named(List<Layout.File> files, String front) {
    return files.stream().map(file -> front + file.name()).toList();
  }
}
