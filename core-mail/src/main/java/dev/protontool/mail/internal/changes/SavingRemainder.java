package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Job;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.store.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.saved.SavedFiles;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Messages whose files are still to be saved, each under its date, sender and name. */
record SavingRemainder(List<SavingRemainder.Source> sources, String subfolder, boolean persist)
    implements Remainder {
  private static final int LONGEST_SENDER = 60;

  record Source(Copy copy, List<Layout.File> files, List<String> names) {}

  /** Where those three agree the time is added, and then the UID. */
  static SavingRemainder of(Map<MailItem, List<Layout.File>> files, Job job, MailView view) {
    Set<String> taken = new HashSet<>();
    List<Source> sources = new ArrayList<>();
    files.forEach(
        (message, own) -> {
          Copy copy = message.copy();
          OffsetDateTime time = view.localTime(copy.arrival());
          String sender =
              message.envelope().from().addresses().stream()
                  .map(Address::address)
                  .findFirst()
                  .orElse("");
          Function<String, List<String>> named =
              when ->
                  own.stream()
                      .map(
                          file ->
                              String.join(
                                  " ",
                                  when,
                                  sender.substring(0, Math.min(sender.length(), LONGEST_SENDER)),
                                  file.name()))
                      .toList();
          String minute = DateTimeFormatter.ofPattern("uuuu-MM-dd HHmm", Locale.ROOT).format(time);
          List<String> names =
              Stream.of(time.toLocalDate().toString(), minute, minute + " " + copy.uid())
                  .map(named)
                  .filter(choice -> Collections.disjoint(taken, choice))
                  .findFirst()
                  .orElseGet(() -> named.apply(minute + " " + copy.uid() + "-" + sources.size()));
          taken.addAll(names);
          sources.add(new Source(copy, own, names));
        });
    return new SavingRemainder(sources, job.target(), job.persist());
  }

  @Override
  public Effect effect() {
    return Effect.SAVE_FILE;
  }

  @Override
  public int size() {
    return sources.size();
  }

  @Override
  public Set<String> digests() {
    return sources.stream()
        .map(source -> SavedFiles.digestOf(subfolder, source.names(), persist))
        .collect(Collectors.toSet());
  }

  @Override
  public Remainder advance(Permit permit, Means means, Tally tally) {
    CallBudget call = means.executor().call();
    int at = 0;
    for (; at < sources.size() && (at == 0 || !(permit.isCancelled() || call.outOfTime())); at++) {
      try {
        save(sources.get(at), permit, means, tally);
      } catch (ToolException | Refused | Dropped e) {
        ToolException why = means.executor().store().explain(e);
        if (CallBudget.endsTheCall(why) && why.code() != ErrorCode.STALE_UID) {
          tally.trouble = why;
          break;
        }
        tally.failed(ChangeReport.failure(sources.get(at).copy().uid(), why));
      }
      call.progress().report(at + 1L, sources.size(), "Saving");
    }
    return new SavingRemainder(sources.subList(at, sources.size()), subfolder, persist);
  }

  private void save(Source source, Permit permit, Means means, Tally tally) {
    MailView view = means.rows().view();
    MailItem message = view.one(view.ref(source.copy()));
    List<SavePlan.Download> downloads = new ArrayList<>();
    for (Layout.File file : source.files()) {
      downloads.add(
          new SavePlan.Download(
              source.names().get(downloads.size()), means.files().content(message, file)));
    }
    SavedFiles.Stored stored = means.disk().save(permit, subfolder, downloads, persist);
    Instant expires = stored.expires();
    tally.done++;
    tally.saved.addAll(stored.paths());
    if (tally.expires == null && expires != null) {
      tally.expires = view.localTime(expires.getEpochSecond());
    }
  }
}
