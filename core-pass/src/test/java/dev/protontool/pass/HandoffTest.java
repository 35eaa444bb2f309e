package dev.protontool.pass;

import static dev.protontool.sandbox.pass.SampleVaults.SHOP_PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.pass.SandboxItem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandoffTest extends PassFixture {
  @Test
  void theValueWaitsInAPrivateFileAfterOneRun() throws IOException {
    Handoff receipt = create(open());
    assertThat(receipt.filePath()).hasParentRaw(handoffs).hasContent(SHOP_PASSWORD);
    assertThat(Files.getPosixFilePermissions(handoffs))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    assertThat(Files.getPosixFilePermissions(receipt.filePath()))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThat(receipt.expiresAt()).isEqualTo(now.get().plusSeconds(60));
    assertThat(Path.of(receipt.consumerModuleUrl()))
        .content()
        .contains("export async function withFieldHandoff");
    assertThat(Json.of(receipt)).doesNotContain(SHOP_PASSWORD);
    assertThat(sandbox.roundTrips()).containsExactly("item view");
  }

  @Test
  void theFileAndItsWatcherGoWhenTheTimeIsUp() throws InterruptedException {
    environment.put("PROTON_PASS_HANDOFF_TTL_SECONDS", "5");
    Handoff receipt = create(open());
    advance(5);
    eventually(
        () ->
            Files.notExists(receipt.filePath())
                && ProcessHandle.current().children().findAny().isEmpty());
  }

  @Test
  void aReleaseIsTrueOnceAndClosingRemovesTheRest() {
    Pass pass = open();
    Handoff first = create(pass);
    Handoff used = create(pass);
    create(pass);
    Handoff.withFieldHandoff(used, value -> {});
    assertThat(
            Stream.of(first.handoffId(), first.handoffId(), used.handoffId(), "../x")
                .map(id -> pass.releaseHandoff(id).released()))
        .containsExactly(true, false, false, false);
    assertThat(handoffs.toFile().list()).hasSize(1);
    pass.close();
    assertThat(handoffs).isEmptyDirectory();
  }

  @Test
  void waitingTellsUseFromExpiry() throws InterruptedException {
    Pass pass = open();
    Handoff used = create(pass);
    Handoff unused = create(pass);
    Handoff.withFieldHandoff(used, value -> {});
    assertThat(pass.awaitHandoff(used)).isTrue();
    advance(60);
    assertThat(pass.awaitHandoff(unused)).isFalse();
    assertThat(handoffs).isEmptyDirectory();
  }

  @Test
  void aFailedDeleteIsAnErrorAndIsTriedAgain() throws Exception {
    Pass pass = open();
    Handoff receipt = create(pass);
    Path claim = Files.createDirectory(Path.of(receipt.filePath() + ".claim"));
    Path obstacle = Files.createFile(claim.resolve("obstacle"));
    assertThat(refusal(ErrorCode.FAILED, () -> pass.releaseHandoff(receipt.handoffId())))
        .contains("could not be deleted");
    Files.delete(obstacle);
    eventually(() -> Files.notExists(claim));
  }

  @Test
  void ofTwentyRacingConsumersOneGetsTheValue() throws Exception {
    Handoff receipt = create(open());
    List<String> delivered = new CopyOnWriteArrayList<>();
    CyclicBarrier start = new CyclicBarrier(20);
    Callable<Object> consumer =
        () -> {
          start.await();
          return catchThrowableOfType(
              ToolException.class, () -> Handoff.withFieldHandoff(receipt, delivered::add));
        };
    ExecutorService threads = Executors.newFixedThreadPool(20);
    threads.invokeAll(Collections.nCopies(20, consumer));
    threads.shutdown();
    assertThat(delivered).containsExactly(SHOP_PASSWORD);
    assertThat(handoffs).isEmptyDirectory();
  }

  @Test
  void aCallbacksExceptionIsWithheldAndTheFileIsGone() {
    Handoff receipt = create(open());
    assertThatThrownBy(
            () ->
                Handoff.withFieldHandoff(
                    receipt,
                    value -> {
                      throw new AssertionError(value);
                    }))
        .isInstanceOf(ToolException.class)
        .hasNoCause()
        .hasMessageNotContaining(SHOP_PASSWORD);
    assertThat(handoffs).isEmptyDirectory();
  }

  @Test
  void anExpiredOrForgedReceiptGivesNothing() throws IOException {
    advance(-3600);
    Handoff old = create(open());
    Path other = Files.writeString(home.resolve("id_rsa"), "key");
    List<String> delivered = new ArrayList<>();
    refusal(
        ErrorCode.NOT_FOUND,
        () -> Handoff.withFieldHandoff(forged(old, old.filePath()), delivered::add));
    refusal(
        ErrorCode.BAD_ARGUMENT, () -> Handoff.withFieldHandoff(forged(old, other), delivered::add));
    assertThat(delivered).isEmpty();
    assertThat(other).exists();
  }

  @ParameterizedTest
  @CsvSource({
    "https://shop.example/login,https://SHOP.example:443",
    "shop.example,https://shop.example/cart?a",
    "https://bücher.example,https://xn--bcher-kva.example",
    "http://[::1]:8080/,http://[::1]:8080"
  })
  void theOriginOfASavedUrlIsAccepted(String saved, String origin) {
    ItemRef item =
        only(SandboxItem.login("L").with("password", "p").withUrl("not a url").withUrl(saved));
    assertThat(open().createHandoff(item, "password", REASON, origin).filePath()).exists();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://shop.example",
        "https://shop.example:8443",
        "https://shop.example.evil.example",
        "https://shop.example@evil.example",
        "https://shоp.example",
        "https://ßhop.example"
      })
  void anyOtherOriginIsRefused(String origin) {
    refusal(
        ErrorCode.NOT_PERMITTED, () -> open().createHandoff(SHOP_REF, "password", REASON, origin));
    assertThat(handoffs).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"https://evil.example\\@shop.example", "javascript:1;", "null origin", " "})
  void whatIsNoOriginIsRefusedWithoutARun(String origin) {
    refusal(
        ErrorCode.BAD_ARGUMENT, () -> open().createHandoff(SHOP_REF, "password", REASON, origin));
    assertThat(sandbox.calls()).isEmpty();
  }

  @Test
  void aFolderThatOthersCanOpenIsRefusedBeforeTheFetchAndNotRepaired() throws IOException {
    Pass pass = open();
    Files.setPosixFilePermissions(handoffs, PosixFilePermissions.fromString("rwxr-x---"));
    refusal(ErrorCode.NOT_CONFIGURED, () -> create(pass));
    refusal(ErrorCode.NOT_CONFIGURED, this::open);
    assertThat(sandbox.calls()).isEmpty();
    assertThat(Files.getPosixFilePermissions(handoffs)).hasSize(5);
  }

  @Test
  void aLinkIsRefused() throws IOException {
    Files.createSymbolicLink(handoffs, home);
    assertThat(refusal(ErrorCode.NOT_CONFIGURED, this::open)).contains("link");
  }

  @Test
  void aStartRemovesWhatIsExpiredOrOrphanedAndNothingElse() throws IOException {
    Path living = create(open()).filePath();
    String name = living.getFileName().toString();
    Path foreign = Files.createFile(handoffs.resolve("notes.txt"));
    Files.createFile(handoffs.resolve(name.replaceFirst("^[0-9]+", "999999999")));
    Files.createFile(handoffs.resolve(name.replaceFirst("-[0-9]+-", "-1-") + ".claim"));
    Files.createFile(handoffs.resolve(name.replaceFirst("-[0-9]{13}-", "-1-")));
    open();
    assertThat(handoffs.toFile().listFiles())
        .containsExactlyInAnyOrder(living.toFile(), foreign.toFile());

    Files.createDirectories(
        handoffs.resolve(name.replaceFirst("-[0-9]{13}-", "-1-")).resolve("obstacle"));
    assertThat(refusal(ErrorCode.NOT_CONFIGURED, this::open)).contains("cannot be removed");
  }

  @Test
  void aWatcherThatDiesIsReplaced() throws InterruptedException {
    create(open());
    ProcessHandle watcher = ProcessHandle.current().children().findFirst().orElseThrow();
    watcher.destroyForcibly();
    eventually(
        () -> ProcessHandle.current().children().anyMatch(child -> child.pid() != watcher.pid()));
  }

  private static Handoff create(Pass pass) {
    return pass.createHandoff(SHOP_REF, "password", REASON);
  }

  private static Handoff forged(Handoff real, Path file) {
    return new Handoff(real.handoffId(), file, Instant.MAX, real.consumerModuleUrl(), real.field());
  }
}
