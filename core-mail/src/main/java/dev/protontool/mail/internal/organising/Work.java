package dev.protontool.mail.internal.organising;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Failure;
import dev.protontool.mail.Preview;
import dev.protontool.mail.internal.changes.Plan;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.filing.Finder;
import dev.protontool.mail.internal.filing.Located;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.reading.Named;
import dev.protontool.mail.internal.undo.Step;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.internal.gate.Effect;
import dev.protontool.safety.internal.gate.Permit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The messages of one call, and what becomes of each from the plan to the result. */
public final class Work {
  /** The details of a call in which no message could be changed. */
  public record Failures(List<Failure> failed) implements Untrusted {}

  /** Stores the steps that would undo a change, and gives their ID if that worked. */
  public interface Undoable extends Function<List<Step>, Optional<String>> {}

  final Visit visit;
  private final List<Described> messages = new ArrayList<>();
  private final Map<Copy, Copy> done = new HashMap<>();
  private final Map<Copy, Failure> failed = new LinkedHashMap<>();
  private final List<Failure> missing = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private int discarded;

  public Work(Visit visit) {
    this.visit = visit;
  }

  public static Work on(Visit visit, Named named, List<Long> uids) {
    Work work = new Work(visit);
    for (long uid : uids) {
      try {
        work.add(named.get(uid));
      } catch (ToolException e) {
        work.miss(uid, e);
      }
    }
    return work;
  }

  public void add(Described message) {
    messages.add(message);
  }

  public void miss(long uid, ToolException why) {
    missing.add(new Failure(uid, null, why.code(), why.getMessage()));
  }

  /** The messages that have not failed. */
  public List<Described> messages() {
    return messages.stream().filter(message -> !failed.containsKey(message.copy())).toList();
  }

  /** Those of some messages that could be identified; the rest fail. */
  List<Located> locate(List<Described> some, List<Mailbox> mailboxes) {
    List<Located> located = new Finder(visit).locate(some, mailboxes);
    for (Described message : some) {
      if (located.stream().noneMatch(found -> found.named().copy().equals(message.copy()))) {
        fail(message, Named.unavailable(visit, message.copy()));
      }
    }
    return located;
  }

  /** The latest copy of a message that is done. */
  public Optional<Copy> now(Described message) {
    return Optional.ofNullable(done.get(message.copy()));
  }

  void succeed(Described message, Copy now) {
    done.put(message.copy(), now);
  }

  public void fail(Described message, ToolException why) {
    done.remove(message.copy());
    failed.put(
        message.copy(), new Failure(message.copy().uid(), null, why.code(), why.getMessage()));
  }

  void warn(String warning) {
    if (!warnings.contains(warning)) {
      warnings.add(warning);
    }
  }

  void discards(int count) {
    discarded += count;
  }

  void undoneBy(Step step) {
    steps.add(step);
  }

  /** The action that runs {@code commands}. Fails now if no message is left to act on. */
  public Planned<Changed> plan(
      Effect effect, String action, Consumer<Permit> commands, Undoable undoable) {
    List<Described> planned = messages();
    if (planned.isEmpty()) {
      throw nothingDone();
    }
    Map<String, Object> facts =
        Map.of(
            "action",
            action,
            "messages",
            planned.stream().map(message -> message.copy().reportIn(visit.call())).toList());
    Plan<Changed> plan =
        new Plan<>(
            effect,
            planned.size(),
            facts,
            () ->
                new Preview(
                    action, visit.rows().listed(planned), failures(), null, List.copyOf(warnings)),
            permit -> {
              commands.accept(permit);
              return result(steps.isEmpty() ? null : undoable.apply(steps).orElse(null));
            });
    return new Discard(plan, discarded);
  }

  private Changed result(@Nullable String undoId) {
    List<Changed.Done> all = new ArrayList<>();
    for (Described message : messages) {
      now(message)
          .ifPresent(
              now -> all.add(new Changed.Done(message.copy().uid(), now.reportIn(visit.call()))));
    }
    if (all.isEmpty()) {
      throw nothingDone();
    }
    return new Changed(List.copyOf(all), failures(), undoId);
  }

  private List<Failure> failures() {
    List<Failure> all = new ArrayList<>(missing);
    all.addAll(failed.values());
    return List.copyOf(all);
  }

  /** An unknown outcome matters more than any other reason. */
  private ToolException nothingDone() {
    Failure worst =
        failures().stream()
            .min(Comparator.comparing(failure -> failure.error() != ErrorCode.OUTCOME_UNKNOWN))
            .orElseThrow();
    return new ToolException(worst.error(), worst.message()).withDetails(new Failures(failures()));
  }
}
