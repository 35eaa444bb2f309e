package dev.protontool.pass.internal.access;

import dev.protontool.pass.ItemRef;
import dev.protontool.pass.NoteSearch;
import dev.protontool.pass.internal.fields.Field;
import dev.protontool.pass.internal.fields.FieldReader;
import dev.protontool.pass.internal.fields.FieldRequest;
import dev.protontool.safety.Approver;
import dev.protontool.safety.Mode;
import dev.protontool.safety.shared.approval.Approvals;
import dev.protontool.safety.shared.audit.AuditLog;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Gate;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.gate.Quotas;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.vault.AccessPolicy;
import dev.protontool.safety.shared.vault.CommandUse;
import dev.protontool.safety.shared.vault.VaultRule;
import dev.protontool.safety.shared.vault.VaultUse;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns each call into an action for the gate. */
public final class Guard implements AutoCloseable {
  private final VaultRule rule;
  private final Gate gate;

  public Guard(
      Settings settings,
      AccessPolicy policy,
      PassApproval approval,
      Approver approver,
      Clock clock) {
    boolean secretReads =
        settings.choice(
            Setting.PROTON_PASS_DISABLE_SECRET_READ, "0", Map.of("0", true, "1", false));
    Map<Effect.Meter, Quotas.Limit> limits = new HashMap<>();
    policy
        .readsPerMinute()
        .ifPresent(
            most ->
                limits.put(
                    Effect.Meter.SECRET_READS,
                    new Quotas.Limit(
                        most,
                        Duration.ofMinutes(1),
                        "reads and handoffs a minute",
                        "max_reads_per_minute in PROTON_PASS_ACCESS_POLICY")));
    StateFile state = new StateFile(settings.path(Setting.PROTON_STATE_FILE, "state.json"));
    rule = new VaultRule(policy, secretReads, clock);
    gate =
        new Gate(
            Mode.READONLY,
            List.of(rule),
            new Quotas(state, limits, clock),
            new Approvals(settings, approval, approver, clock),
            new AuditLog(settings, clock));
  }

  public boolean allowsSecretReads() {
    return rule.secretReads();
  }

  public <R> R list(Operation operation, @Nullable String shareId, Supplier<R> work) {
    return submit(operation, shareId, null, Map.of(), permit -> work.get());
  }

  public <R> R searchNotes(NoteSearch search, Function<Permit, R> work) {
    return submit(
        Operation.SEARCH_NOTES,
        search.shareId(),
        null,
        Map.of("reason", search.reason(), VaultUse.QUERY, search.query()),
        work);
  }

  public <R> R listFields(ItemRef item, String reason, Function<Permit, R> work) {
    return submit(
        Operation.LIST_FIELDS, item.shareId(), item.itemId(), Map.of("reason", reason), work);
  }

  public <R> R release(Operation operation, FieldReader fields, Function<Permit, R> work) {
    FieldRequest request = fields.request();
    Map<String, Object> context =
        request.site() == null
            ? Map.of("reason", request.reason())
            : Map.of("reason", request.reason(), "origin", request.site().origin().toString());
    return gate.run(operation, () -> use(operation, fields, context, whileInForce(work)));
  }

  /** One question for the fields of all these items. */
  public <R> R releaseTo(
      List<String> command, List<FieldReader> items, String reason, Function<Permit, R> work) {
    List<VaultUse<List<Field>>> parts =
        items.stream().map(item -> use(Operation.RUN_COMMAND, item, Map.of(), item::read)).toList();
    return gate.run(
        Operation.RUN_COMMAND, () -> new CommandUse<>(command, parts, reason, whileInForce(work)));
  }

  @Override
  public void close() {
    gate.close();
  }

  private <R> R submit(
      Operation operation,
      @Nullable String share,
      @Nullable String item,
      Map<String, Object> context,
      Function<Permit, R> work) {
    return gate.run(
        operation,
        () ->
            new VaultUse<>(
                operation, share, item, List.of(), context, () -> false, whileInForce(work)));
  }

  private static <R> VaultUse<R> use(
      Operation operation,
      FieldReader fields,
      Map<String, Object> context,
      Function<Permit, R> work) {
    FieldRequest request = fields.request();
    return new VaultUse<>(
        operation,
        request.item().shareId(),
        request.item().itemId(),
        request.fields(),
        context,
        fields::isSecret,
        work);
  }

  private <R> Function<Permit, R> whileInForce(Function<Permit, R> work) {
    return permit -> {
      R result = work.apply(permit);
      rule.policy().requireInForce(rule.clock().instant());
      return result;
    };
  }
}
