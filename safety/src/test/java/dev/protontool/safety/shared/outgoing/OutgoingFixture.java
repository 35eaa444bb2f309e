package dev.protontool.safety.shared.outgoing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.ManualClock;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.approval.OwnTerminal;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.gate.Action;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.intake.Intake;
import dev.protontool.safety.shared.intake.SeenAddresses;
import dev.protontool.safety.shared.intake.Sighting;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import dev.protontool.safety.shared.settings.Settings;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** The gate for mail, with no server behind it. */
abstract class OutgoingFixture {
  static final String WRITTEN_TO = "old.friend@x.example";

  @TempDir Path folder;
  final ManualClock clock = new ManualClock();
  final Map<String, String> environment = new HashMap<>(Map.of("PROTON_USER", "me@proton.example"));
  final List<String> sent = new ArrayList<>();
  Approver approver = Approver.NONE;
  private MailGuards guards;

  /** A message as the rules see it. */
  class Mail implements Action<String>, Outgoing, Acquaintances {
    Effect effect = Effect.SEND;
    String sender = "me@proton.example";
    String served;
    boolean ownersDraft;
    int searches;
    private final String to;
    private final String text;

    Mail(String to, String text) {
      this.to = to;
      this.text = text;
    }

    String submit(Intent intent) {
      return guards()
          .gate()
          .guard(Operation.SEND, intent, passage -> passage.submit(this))
          .orElse("previewed");
    }

    String send() {
      return submit(Intent.CONFIRMED);
    }

    @Override
    public Effect effect() {
      return effect;
    }

    @Override
    public int size() {
      return 1;
    }

    @Override
    public Map<String, Object> facts() {
      return Map.of("subject", text);
    }

    @Override
    public Set<String> digests() {
      return Set.of(fingerprint());
    }

    @Override
    public boolean keepsAnAddressInUse() {
      return false;
    }

    @Override
    public boolean crossesAccounts() {
      return false;
    }

    @Override
    public Acquaintances people() {
      return this;
    }

    @Override
    public String run(Permit permit) {
      sent.add(text);
      return "sent";
    }

    @Override
    public String sender() {
      return sender;
    }

    @Override
    public List<String> recipients() {
      return List.of(to);
    }

    @Override
    public List<String> addedRecipients() {
      return recipients();
    }

    @Override
    public boolean extendsOwnersDraft() {
      return ownersDraft;
    }

    @Override
    public List<String> addedBcc() {
      return List.of();
    }

    @Override
    public List<String> exposedBcc() {
      return List.of();
    }

    @Override
    public Set<String> everyoneWrittenTo() {
      return Set.of(WRITTEN_TO, "pay@northbank.example");
    }

    @Override
    public Set<String> recentSenders() {
      return Set.of("a@supplier.example", "b@n0rthbank.example");
    }

    @Override
    public Optional<String> describe(Sighting.Source source) {
      return Optional.of("a letter");
    }

    @Override
    public Optional<String> servedAddress() {
      return Optional.ofNullable(served);
    }

    @Override
    public boolean ownerHasWrittenTo(String address) {
      return address.equals(WRITTEN_TO);
    }

    @Override
    public boolean ownerHasWrittenToExactly(String address) {
      return ownerHasWrittenTo(address);
    }

    @Override
    public String fingerprint() {
      return to + text;
    }

    @Override
    public String identity() {
      return effect + fingerprint();
    }

    @Override
    public boolean onlyUnsubscribes() {
      return false;
    }

    @Override
    public Duration repeatWindow() {
      return Duration.ofMinutes(30);
    }

    @Override
    public Stream<Reader> texts() {
      searches++;
      return Stream.of(new StringReader(text));
    }

    @Override
    public Proposal proposal() {
      return Proposal.of("Send this mail?").who("To", to).text("", text);
    }
  }

  @BeforeEach
  void useOwnFolder() {
    environment.put("PROTON_TOOL_HOME", folder.resolve("home").toString());
  }

  /** As after a restart, with the settings as they are then. */
  @AfterEach
  void restart() {
    if (guards != null) {
      guards.gate().close();
    }
    guards = null;
  }

  Settings settings() {
    return Settings.load(environment);
  }

  SeenAddresses seen() {
    return new SeenAddresses(settings(), clock);
  }

  MailGuards guards() {
    if (guards == null) {
      StateFile state = new StateFile(settings().home().path().resolve("state.json"));
      Approver latest =
          approver instanceof OwnTerminal ? approver : Approver.of(asked -> approver.ask(asked));
      guards = MailGuards.from(settings(), state, seen(), latest, clock);
    }
    return guards;
  }

  void read(String text) {
    new Intake(seen()).note(List.of(text), Set.of());
  }

  void release(String secret) {
    new ReleasedSecrets(settings().sharedHome(), clock).remember(new Secret(secret));
  }

  static String refusal(ErrorCode code, Executable call) {
    ToolException error = assertThrows(ToolException.class, call);
    assertThat(error.code()).as(error.getMessage()).isEqualTo(code);
    return error.getMessage();
  }
}
