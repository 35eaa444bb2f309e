package dev.protontool.pass.internal.access;

import dev.protontool.pass.CreatedLogin;
import dev.protontool.pass.HealthCheck;
import dev.protontool.pass.ItemRef;
import dev.protontool.pass.NewLogin;
import dev.protontool.pass.NoteSearch;
import dev.protontool.pass.ShareList.Share;
import dev.protontool.pass.internal.fields.Field;
import dev.protontool.pass.internal.fields.FieldReader;
import dev.protontool.pass.internal.fields.FieldRequest;
import dev.protontool.pass.internal.program.Listing;
import dev.protontool.pass.internal.signup.SignUp;
import dev.protontool.pass.internal.sites.Site;
import dev.protontool.safety.Approver;
import dev.protontool.safety.Mode;
import dev.protontool.safety.shared.approval.Approvals;
import dev.protontool.safety.shared.approval.Request;
import dev.protontool.safety.shared.audit.AuditLog;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.gate.Action;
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
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns each call into an action for the gate. */
public final class Guard implements AutoCloseable {
  private static final String REASON = "reason";
  private static final String ORIGIN = "origin";

  private final VaultRule rule;
  private final PassApproval approval;
  private final Gate gate;

  public Guard(Settings settings, AccessPolicy policy, Approver approver, Clock clock) {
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
    rule =
        new VaultRule(
            policy, secretReads, settings.isOn(Setting.PROTON_PASS_ALLOW_CREATE, false), clock);
    approval = new PassApproval(settings, policy, new NoteQueries(state, clock));
    gate =
        new Gate(
            Mode.READONLY,
            List.of(rule),
            new Quotas(state, limits, clock),
            new Approvals(settings, Guard::requestOf, approver, clock),
            new AuditLog(settings, clock));
  }

  public boolean allowsSecretReads() {
    return rule.secretReads();
  }

  public boolean allowsCreation() {
    return rule.creation();
  }

  public <R> R list(Operation operation, @Nullable String shareId, Supplier<R> work) {
    return submit(use(operation, permit -> work.get()).in(shareId));
  }

  /** The query stays out of the log, as it may be the secret looked for. */
  public <R> R searchNotes(NoteSearch search, Function<Permit, R> work) {
    return submit(
        use(Operation.SEARCH_NOTES, work)
            .in(search.shareId())
            .noting(Map.of(REASON, search.reason()))
            .asking(() -> approval.toSearch(search)));
  }

  public <R> R listFields(ItemRef item, String reason, Function<Permit, R> work) {
    return submit(
        use(Operation.LIST_FIELDS, work)
            .on(item.shareId(), item.itemId(), List.of())
            .noting(Map.of(REASON, reason)));
  }

  public <R> R release(Operation operation, FieldReader fields, Function<Permit, R> work) {
    FieldRequest request = fields.request();
    return submit(
        use(operation, fields, work)
            .noting(
                request.site() == null
                    ? Map.of(REASON, request.reason())
                    : Map.of(REASON, request.reason(), ORIGIN, request.site().origin().toString()))
            .asking(() -> approval.toRelease(operation, fields)));
  }

  /** One question for the fields of all these items. */
  public <R> R releaseTo(
      List<String> command, List<FieldReader> items, String reason, Function<Permit, R> work) {
    List<VaultUse<List<Field>>> parts =
        items.stream().map(item -> use(Operation.RUN_COMMAND, item, item::read)).toList();
    return gate.run(
        Operation.RUN_COMMAND,
        () ->
            new CommandUse<>(
                command,
                parts,
                reason,
                () -> approval.toRun(command, items, reason),
                whileInForce(work)));
  }

  public <R> R checkPasswords(
      HealthCheck check, Supplier<Listing<Share>> shares, Function<Permit, R> work) {
    return submit(
        use(Operation.PASSWORD_HEALTH, work)
            .in(check.shareId())
            .noting(Map.of(REASON, check.reason()))
            .asking(() -> approval.toCheck(check, shares)));
  }

  public CreatedLogin create(
      NewLogin login, Site site, Supplier<SignUp> signUp, Function<Permit, CreatedLogin> work) {
    return submit(
        use(Operation.CREATE_LOGIN, work)
            .in(login.shareId())
            .noting(
                Map.of(
                    REASON,
                    login.reason(),
                    ORIGIN,
                    site.origin().toString(),
                    "new_alias",
                    login.newAlias()))
            .notingOfResult(made -> Map.of("item_id", made.item().id()))
            .asking(() -> approval.toCreate(signUp)));
  }

  @Override
  public void close() {
    gate.close();
  }

  private static Optional<Request> requestOf(Action<?> action) {
    return (action instanceof CommandUse<?> run ? run.request() : ((VaultUse<?>) action).request())
        .get();
  }

  private <R> R submit(VaultUse<R> use) {
    return gate.run(use.operation(), () -> use);
  }

  private <R> VaultUse<R> use(Operation operation, Function<Permit, R> work) {
    return VaultUse.of(operation, whileInForce(work));
  }

  private <R> VaultUse<R> use(Operation operation, FieldReader fields, Function<Permit, R> work) {
    FieldRequest request = fields.request();
    return use(operation, work)
        .on(request.item().shareId(), request.item().itemId(), request.fields());
  }

  private <R> Function<Permit, R> whileInForce(Function<Permit, R> work) {
    return permit -> {
      R result = work.apply(permit);
      rule.policy().requireInForce(rule.clock().instant());
      return result;
    };
  }
}
