package dev.protontool.mail.internal.reading;

import dev.protontool.mail.Batch;
import dev.protontool.mail.Failure;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.safety.Json;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.Untrusted;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Fills one batch, a whole message at a time, until its budget of characters or time is spent. */
public final class Batcher<T extends Record> {
  static final int BUDGET = 27_000;

  /** The details of a call in which nothing could be read. */
  public record Failures(List<Failure> failed, List<Long> remaining) implements Untrusted {}

  private final CallBudget call;
  private final ToIntFunction<T> extraCost;
  private final List<T> results = new ArrayList<>();
  private final List<Failure> failed = new ArrayList<>();
  private int spent;

  Batcher(CallBudget call, ToIntFunction<T> extraCost) {
    this.call = call;
    this.extraCost = extraCost;
  }

  /** Calls {@code reader} for each UID in turn; it hands its items to {@link #add}. */
  Batch<T> fill(List<Long> uids, LongConsumer reader) {
    int done = 0;
    for (; done < uids.size() && (done == 0 || !call.outOfTime()); done++) {
      call.step(done, uids.size(), "Reading");
      long uid = uids.get(done);
      int resultsBefore = results.size();
      int failedBefore = failed.size();
      attempt(uid, null, () -> reader.accept(uid));
      if (spent > BUDGET && resultsBefore > 0) {
        results.subList(resultsBefore, results.size()).clear();
        failed.subList(failedBefore, failed.size()).clear();
        break;
      }
    }
    List<Long> remaining = uids.subList(done, uids.size());
    if (results.isEmpty()) {
      Failure first = failed.get(0);
      throw new ToolException(first.error(), "Nothing could be read. " + first.message())
          .withDetails(new Failures(failed, remaining));
    }
    return new Batch<>(List.copyOf(results), List.copyOf(failed), remaining);
  }

  void add(long uid, @Nullable String filename, Supplier<T> item) {
    attempt(
        uid,
        filename,
        () -> {
          T result = item.get();
          results.add(result);
          spent += Json.of(result).length() + extraCost.applyAsInt(result);
        });
  }

  private void attempt(long uid, @Nullable String filename, Runnable work) {
    try {
      work.run();
    } catch (ToolException e) {
      if (CallBudget.endsTheCall(e)) {
        throw e;
      }
      failed.add(new Failure(uid, filename, e.code(), e.getMessage()));
    }
  }
}
