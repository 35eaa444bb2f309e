package dev.protontool.pass;

import com.google.common.base.Suppliers;
import dev.protontool.pass.internal.access.Guard;
import dev.protontool.pass.internal.arguments.Arguments;
import dev.protontool.pass.internal.command.CommandStarter;
import dev.protontool.pass.internal.fields.Field;
import dev.protontool.pass.internal.fields.FieldReader;
import dev.protontool.pass.internal.fields.FieldRequest;
import dev.protontool.pass.internal.fields.ItemFields;
import dev.protontool.pass.internal.handoff.Handoffs;
import dev.protontool.pass.internal.health.HealthChecks;
import dev.protontool.pass.internal.install.Installer;
import dev.protontool.pass.internal.program.Listing;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.pass.internal.program.Platform;
import dev.protontool.pass.internal.program.Runner;
import dev.protontool.pass.internal.search.Catalogue;
import dev.protontool.pass.internal.search.ItemNames;
import dev.protontool.pass.internal.search.NoteFinder;
import dev.protontool.pass.internal.signup.LoginMaker;
import dev.protontool.pass.internal.signup.SignUp;
import dev.protontool.pass.internal.sites.Site;
import dev.protontool.safety.Approver;
import dev.protontool.safety.Progress;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.saved.Sweeper;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import dev.protontool.safety.shared.settings.ProcessEnvironment;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.vault.AccessPolicy;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Proton Pass through an existing pass-cli session. It never changes or removes an item, logs in or
 * out, or stores a token. Safe to use from several threads; every failure is a {@link
 * ToolException}.
 *
 * <p>A {@code reason} states the user's concrete request, in 5 to 300 characters. It goes to the
 * audit log, and in an agent session to Proton.
 */
public final class Pass implements AutoCloseable {

  private final Guard guard;
  private final Runner runner;
  private final PassCli cli;
  private final Catalogue catalogue;
  private final NoteFinder notes;
  private final HealthChecks health;
  private final AccessPolicy policy;
  private final Handoffs handoffs;
  private final ReleasedSecrets released;
  private final Sweeper sweeper;
  private final CommandStarter commands;
  private final Clock clock;
  private final Thread atExit = new Thread(this::stop, "pass-clean-up");

  Pass(Map<String, String> environment, Approver approver, Clock clock) {
    Settings settings = Settings.load(environment);
    Platform platform = Platform.current(environment);
    AccessPolicy policy = AccessPolicy.of(settings);
    this.policy = policy;

    runner = new Runner(platform, settings);
    cli = new PassCli(runner, () -> policy.requireInForce(clock.instant()));
    catalogue = new Catalogue(cli, policy);
    guard = new Guard(settings, policy, approver, clock);
    released = new ReleasedSecrets(settings.sharedHome(), clock);
    notes = new NoteFinder(cli, clock);
    health = new HealthChecks(cli, clock);

    handoffs = new Handoffs(platform, settings, policy, clock);
    sweeper = new Sweeper(settings, clock);
    commands = new CommandStarter(guard, cli, catalogue, policy, settings.environment(), clock);
    this.clock = clock;
    Runtime.getRuntime().addShutdownHook(atExit);
  }

  /** Checks the settings and removes handoff files left by a crash. It does not run pass-cli. */
  public static Pass open() {
    return open(ProcessEnvironment.read());
  }

  /** As {@link #open()}, with these variables in the place of the process's own. */
  public static Pass open(Map<String, String> environment) {
    return open(environment, Approver.NONE);
  }

  /** The same, with a way to ask a person where PROTON_PASS_APPROVAL calls for that. */
  public static Pass open(Map<String, String> environment, Approver approver) {
    return new Pass(environment, approver, Clock.system(ZoneId.systemDefault()));
  }

  /**
   * Installs Proton's build of pass-cli, unless there is one already.
   *
   * @param force installs even so
   * @param installDir null for the official location
   */
  public static Installation setup(
      Map<String, String> environment,
      boolean force,
      @Nullable Path installDir,
      Progress progress) {
    return new Installer(Platform.current(environment), Settings.load(environment))
        .run(force, installDir, progress);
  }

  /** False when the settings allow only handoffs. */
  public boolean canReadFields() {
    return guard.allowsSecretReads();
  }

  /** True only with PROTON_PASS_ALLOW_CREATE. */
  public boolean canCreateLogins() {
    return guard.allowsCreation();
  }

  /** Works after the access policy has expired. */
  public SessionStatus sessionStatus() {
    return cli.status();
  }

  /**
   * The status, for a process that has the variables of the login. It records where the session
   * keeps its key, which every other call needs to know of a login in a keyring.
   */
  public SessionStatus checkSession() {
    return cli.prove();
  }

  public VaultList listVaults() {
    return guard.list(Operation.LIST_VAULTS, null, catalogue::vaults);
  }

  public ShareList listShares() {
    return guard.list(Operation.LIST_SHARES, null, catalogue::shares);
  }

  public ItemList listItems(ItemQuery query) {
    return listItems(query, Progress.NONE);
  }

  public ItemList listItems(ItemQuery query, Progress progress) {
    return guard.list(
        Operation.LIST_ITEMS, query.shareId(), () -> catalogue.items(query, progress));
  }

  /** The one active item with this whole title or {@code Vault/Title}, in any letter case. */
  public ItemRef findItem(String name) {
    return guard.list(
        Operation.LIST_ITEMS, null, () -> new ItemNames(catalogue, cli).resolve(name));
  }

  public NoteMatches searchNotes(NoteSearch search) {
    return searchNotes(search, Progress.NONE);
  }

  public NoteMatches searchNotes(NoteSearch search, Progress progress) {
    return guard.searchNotes(search, permit -> notes.find(permit, search, progress));
  }

  public FieldList listFields(ItemRef item, String reason) {
    String why = Arguments.reason(reason);
    return guard.listFields(
        item, why, permit -> ItemFields.allowedBy(policy, item, cli.view(item, why)).list());
  }

  /**
   * The field is named whole and exactly, as {@link #listFields} gives it. For a day, mail that
   * holds a secret read here is refused.
   */
  public FieldValue readField(ItemRef item, String field, String reason) {
    FieldReader reader =
        new FieldReader(cli, policy, new FieldRequest(item, List.of(field), reason, null));
    return guard.release(
        Operation.READ_FIELD,
        reader,
        permit -> {
          Field read = reader.read(permit).get(0);
          Instant now = clock.instant();
          Secret value = read.valueAt(now);
          if (read.isKeptOutOfMail()) {
            read.codes()
                .ifPresentOrElse(
                    totp -> released.remember(value, totp.acceptedFor(now)),
                    () -> released.remember(value));
          }
          return new FieldValue(read.name(), value, read.kind());
        });
  }

  /** Puts a value into a private file, for {@link Handoff#withFieldHandoff} or the ES module. */
  public Handoff createHandoff(ItemRef item, String field, String reason) {
    return createHandoff(item, field, reason, null);
  }

  /** With an origin, refuses unless Pass would fill the item in there. */
  public Handoff createHandoff(ItemRef item, String field, String reason, @Nullable String origin) {
    return handOver(item, List.of(field), false, reason, origin);
  }

  /** Several fields under one approval, for {@link Handoff#withFieldsHandoff} or the ES module. */
  public Handoff createFieldsHandoff(
      ItemRef item, List<String> fields, String reason, @Nullable String origin) {
    return handOver(item, fields, true, reason, origin);
  }

  /**
   * Starts a command with secrets in its environment, under one approval that shows the command.
   *
   * @param variables for each name, {@code Title/field} or {@code Vault/Title/field}
   */
  public RunningCommand start(List<String> command, Map<String, String> variables, String reason) {
    CommandStarter.Started started = commands.start(command, variables, reason);
    return new RunningCommand(started.process(), started.secrets());
  }

  public PasswordHealth passwordHealth(HealthCheck check) {
    return passwordHealth(check, Progress.NONE);
  }

  /**
   * Finds reused and weak passwords under one approval, and gives out none of them. A call works
   * for about 20 seconds at most, and then gives a cursor that this same object takes.
   */
  public PasswordHealth passwordHealth(HealthCheck check, Progress progress) {
    Supplier<Listing<ShareList.Share>> shares =
        Suppliers.memoize(() -> Catalogue.only(check.shareId(), catalogue.reachable()));
    return guard.checkPasswords(
        check, shares, permit -> health.run(permit, check, shares, progress));
  }

  /**
   * Stores a login with a new password, reads it back and hands it off, under one approval. Do not
   * repeat a call that fails without reading its message, which says what was made.
   */
  public CreatedLogin createLogin(NewLogin login) {
    Site site = Site.of("url", login.url());
    Supplier<SignUp> signUp = Suppliers.memoize(() -> SignUp.of(login, site, cli, catalogue));
    return guard.create(
        login, site, signUp, permit -> new LoginMaker(cli, signUp.get()).make(permit, handoffs));
  }

  public Release releaseHandoff(String handoffId) {
    return new Release(handoffs.release(handoffId.strip()));
  }

  /** Waits until the handoff is used or released, and gives false if it expired instead. */
  public boolean awaitHandoff(Handoff receipt) throws InterruptedException {
    return handoffs.await(receipt);
  }

  /** Removes the handoff files that are left, and ends a pass-cli that is still running. */
  @Override
  public void close() {
    stop();
    try {
      Runtime.getRuntime().removeShutdownHook(atExit);
    } catch (IllegalStateException exiting) {
      // The hook finds nothing left to do.
    }
  }

  private Handoff handOver(
      ItemRef item, List<String> fields, boolean byName, String reason, @Nullable String origin) {
    FieldReader reader =
        new FieldReader(
            cli,
            policy,
            new FieldRequest(
                item, fields, reason, origin == null ? null : Site.of("origin", origin)));
    return guard.release(
        Operation.CREATE_FIELD_HANDOFF,
        reader,
        permit -> handoffs.create(byName, () -> reader.read(permit)));
  }

  private void stop() {
    try (runner;
        guard;
        sweeper) {
      handoffs.close();
    }
  }
}
