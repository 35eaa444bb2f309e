package dev.protontool.pass;

import static dev.protontool.sandbox.pass.SampleVaults.PERSONAL;
import static dev.protontool.sandbox.pass.SampleVaults.SHOP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.pass.SampleVaults;
import dev.protontool.sandbox.pass.SandboxItem;
import dev.protontool.sandbox.pass.SandboxPass;
import dev.protontool.sandbox.pass.SandboxShare;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The sample vaults behind a stand-in pass-cli, and a clock that moves only when told. */
abstract class PassFixture {
  static final String REASON = "Log in to the shop for the user";
  static final ItemRef SHOP_REF = new ItemRef(PERSONAL.id(), SHOP.id());

  final SandboxPass sandbox = SandboxPass.start(SampleVaults.shares());
  final Map<String, String> environment = new HashMap<>(sandbox.environment());
  final Path handoffs = Path.of(environment.get("PROTON_PASS_HANDOFF_DIR"));
  final AtomicReference<Instant> now =
      new AtomicReference<>(Instant.now().truncatedTo(ChronoUnit.SECONDS));
  @TempDir Path home;

  private final List<Pass> opened = new ArrayList<>();
  final Clock clock =
      new Clock() {
        @Override
        public Instant instant() {
          return now.get();
        }

        @Override
        public ZoneId getZone() {
          return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
          return this;
        }
      };

  @BeforeEach
  void useOwnFolders() {
    environment.put("HOME", home.toString());
    // What pass-cli gives is the same whoever approved it.
    environment.put("PROTON_PASS_APPROVAL", "off");
    environment.put("PROTON_TOOL_HOME", home.toString());
  }

  @AfterEach
  void noProcessIsLeft() {
    opened.forEach(Pass::close);
    sandbox.close();
    assertThat(ProcessHandle.current().children()).isEmpty();
  }

  Pass open() {
    return open(Approver.NONE);
  }

  /** With default approval, and an owner who agrees to each question that goes into the list. */
  Pass openAsking(List<String> questions) {
    environment.remove("PROTON_PASS_APPROVAL");
    return open((question, patience) -> questions.add(question));
  }

  private Pass open(Approver approver) {
    Pass pass = new Pass(environment, approver, clock);
    opened.add(pass);
    return pass;
  }

  void advance(int seconds) {
    now.updateAndGet(time -> time.plusSeconds(seconds));
  }

  /** Makes this the only item there is. */
  ItemRef only(SandboxItem item) {
    return new ItemRef(vaultOf(List.of(item)), item.id());
  }

  String vaultOf(List<SandboxItem> items) {
    SandboxShare vault = SandboxShare.vault("Test", items);
    sandbox.setShares(List.of(vault));
    return vault.id();
  }

  /** Allows the shop's username and password; {@code more} starts with a comma. */
  void allowShop(String more) {
    environment.put(
        "PROTON_PASS_ACCESS_POLICY",
        "{\"allowed_items\":[{\"share_id\":\"%s\",\"item_id\":\"%s\",\"fields\":[\"username\",\"password\",\"pin\"]}]%s}"
            .formatted(PERSONAL.id(), SHOP.id(), more));
  }

  /** The message of a call that must fail with this code. */
  static String refusal(ErrorCode code, ThrowingCallable call) {
    ToolException error = catchThrowableOfType(ToolException.class, call);
    assertThat(error).isNotNull();
    assertThat(error.code()).as(error.getMessage()).isEqualTo(code);
    return error.getMessage();
  }

  static void eventually(BooleanSupplier condition) throws InterruptedException {
    for (int tries = 0; tries < 2000 && !condition.getAsBoolean(); tries++) {
      Thread.sleep(10);
    }
    assertThat(condition.getAsBoolean()).isTrue();
  }
}
