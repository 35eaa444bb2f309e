package dev.protontool.safety.shared.gate;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Mode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.audit.AuditEntry;
import dev.protontool.safety.shared.audit.AuditLog;
import dev.protontool.safety.shared.json.Rendering;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;

/** Checks an action in one fixed order, and is the only maker of a {@link Permit}. */
public final class Gate implements AutoCloseable {
  private final Mode mode;
  private final List<Rule> rules;
  private final Quotas quotas;
  private final Consent consent;
  private final AuditLog audit;

  public Gate(Mode mode, List<Rule> rules, Quotas quotas, Consent consent, AuditLog audit) {
    this.consent = consent;
    this.mode = mode;
    this.rules = List.copyOf(rules);
    this.quotas = quotas;
    this.audit = audit;
  }

  public Mode mode() {
    return mode;
  }

  /** How much a limit has room for now. */
  public int room(Effect.Meter meter) {
    return quotas.room(meter);
  }

  /** Runs an action that has no preview and needs no confirming. */
  public <R> R run(Operation operation, Supplier<Action<R>> prepare) {
    return guard(
        operation, Intent.UNCONFIRMED, passage -> passage.submit(prepare.get()).orElseThrow());
  }

  /**
   * Runs a whole tool call, which prepares its action and then submits it. The mode is checked
   * before anything is prepared, and whatever is thrown on the way is audited.
   */
  public <T> T guard(Operation operation, Intent intent, Function<Passage, T> call) {
    Passage passage = new Passage(intent, audit.entry(operation.toString(), intent.isPreview()));
    try {
      requireMode(operation.effect());
      return call.apply(passage);
    } catch (RuntimeException | Error e) {
      passage.entry.failed(Rendering.asToolException(e));
      throw e;
    }
  }

  /** Throws what the rules would say of it, so that a batch can go on without it. */
  public void screen(Action<?> part) {
    rules.forEach(rule -> rule.check(part));
  }

  @Override
  public void close() {
    consent.close();
  }

  private void requireMode(Effect effect) {
    if (!effect.isAllowedIn(mode)) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          "PROTON_MODE is %s, which does not allow this. Only the owner can change it, to %s."
              .formatted(mode, effect.leastMode()));
    }
  }

  /** A change runs on a thread that no interrupt reaches, so that what it has begun is checked. */
  private static <R> R toTheEnd(Action<R> change, Permit permit) {
    Future<R> running =
        CompletableFuture.supplyAsync(
            () -> change.run(permit), work -> new Thread(work, "change").start());
    try {
      while (true) {
        try {
          return running.get();
        } catch (InterruptedException e) {
          permit.cancel();
        }
      }
    } catch (ExecutionException e) {
      throw Rendering.asToolException(Objects.requireNonNullElse(e.getCause(), e));
    } finally {
      if (permit.isCancelled()) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** One call's way through the gate. */
  public final class Passage {
    private final Intent intent;
    private final AuditEntry entry;

    private Passage(Intent intent, AuditEntry entry) {
      this.intent = intent;
      this.entry = entry;
    }

    /** The action's result, or empty when the intent was only to preview it. */
    public <R> Optional<R> submit(Action<R> action) {
      entry.describe(action.facts());
      requireMode(action.effect());
      checkRules(action);
      if (!consent.mayLiftLimits(action)) {
        quotas.requireRoom(action.effect().meter(), action.size());
      }
      if (intent.isPreview()) {
        return Optional.empty();
      }
      requireConfirmation(action);
      boolean approved = consent.require(action);
      if (approved) {
        entry.describe(Map.of("approved", true));
        // A person takes time, in which a policy can expire or a secret be read.
        checkRules(action);
      }
      return Optional.of(run(action, approved, false));
    }

    /**
     * Runs what a standing order calls for. The mode, rules and limits hold as they are now. Nobody
     * is asked, so what needs a person's yes goes ahead only if the order was {@code approved}.
     */
    public <R> R submitOrdered(
        String order, boolean approved, Supplier<? extends Action<R>> prepare) {
      entry.describe(Map.of("order", order));
      Action<R> action = prepare.get();
      entry.describe(action.facts());
      requireMode(action.effect());
      checkRules(action);
      if (approved) {
        entry.describe(Map.of("approved", true));
      } else if (consent.isNeeded(action)) {
        throw new ToolException(
            ErrorCode.APPROVAL_REQUIRED,
            "This now needs a person's approval, which it did not when it was ordered. Order it again.");
      }
      return run(action, approved, true);
    }

    private void checkRules(Action<?> action) {
      action.parts().forEach(Gate.this::screen);
    }

    private <R> R run(Action<R> action, boolean approved, boolean ordered) {
      boolean counted = !(approved && action.approvalLiftsLimits());
      Runnable refund = counted ? quotas.spend(action.effect().meter(), action.size()) : () -> {};
      try {
        entry.started();
        Permit permit = new Permit(entry.id(), action.digests(), approved, ordered);
        R result =
            action.effect().changesAnything() ? toTheEnd(action, permit) : action.run(permit);
        entry.describe(action.factsOf(result));
        entry.succeeded();
        return result;
      } catch (ToolException e) {
        // A failed read of a secret still counts, since trying names is what that limit is against.
        if (e.code() != ErrorCode.OUTCOME_UNKNOWN
            && action.effect().meter() != Effect.Meter.SECRET_READS) {
          refund.run();
        }
        throw e;
      }
    }

    /** Whether going ahead would put the question to a person. It asks nobody. */
    public boolean needsApproval(Action<?> action) {
      return consent.isNeeded(action);
    }

    public Record preview(Action<?> action) {
      return action.preview(intent.isPreview(), needsApproval(action));
    }

    private void requireConfirmation(Action<?> action) {
      if (action.needsConfirming() && !intent.isConfirmed()) {
        throw new ToolException(
                ErrorCode.CONFIRMATION_REQUIRED,
                "Nothing was done. Show the user this preview, and if they agree, repeat the call with confirmed=true.")
            .withDetails(preview(action));
      }
    }
  }
}
