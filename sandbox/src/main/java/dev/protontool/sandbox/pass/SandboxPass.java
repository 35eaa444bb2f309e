package dev.protontool.sandbox.pass;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A stand-in for pass-cli 2.2.1: a real executable, answered by this JVM over loopback. Its session
 * was made with the {@code fs} key provider, and like the real one it is wiped by a run that lacks
 * that variable. Safe to use from several threads.
 */
public final class SandboxPass implements AutoCloseable {
  private final Path folder;
  private final Program program;
  private final Relay relay;

  private SandboxPass(Path bash) throws IOException {
    folder = Files.createTempDirectory("proton-tool-pass").toRealPath();
    program = new Program(folder.resolve("session"));
    relay = new Relay(program, bash, executable());
  }

  /** False where there is no bash, as on Windows. */
  public static boolean isSupported() {
    return Relay.bash().isPresent();
  }

  /** Starts with a user logged in. */
  public static SandboxPass start(List<SandboxShare> shares) {
    try {
      SandboxPass pass =
          new SandboxPass(
              Relay.bash()
                  .orElseThrow(
                      () -> new IllegalStateException("The stand-in pass-cli needs bash.")));
      pass.setShares(shares);
      return pass;
    } catch (IOException e) {
      throw new UncheckedIOException("The stand-in pass-cli cannot start", e);
    }
  }

  public Path executable() {
    return folder.resolve("pass-cli");
  }

  /** The settings that reach this sandbox, with a handoff folder of its own. */
  public Map<String, String> environment() {
    Map<String, String> environment = new LinkedHashMap<>();
    environment.put("PASS_CLI_PATH", executable().toString());
    environment.put("PROTON_PASS_SESSION_DIR", folder.resolve("session").toString());
    environment.putAll(program.login.keyStore.variables());
    environment.put("PROTON_PASS_HANDOFF_DIR", folder.resolve("handoff").toString());
    return Collections.unmodifiableMap(environment);
  }

  public void setShares(List<SandboxShare> shares) {
    program.shares = List.copyOf(shares);
  }

  /** The shares as they are now, with whatever has been written to them. */
  public List<SandboxShare> shares() {
    return program.shares;
  }

  public void setSession(PassSession session) {
    program.session = session;
    if (session == PassSession.NONE) {
      program.login.wipe();
    } else {
      program.login.create();
    }
  }

  /** Logs out, and in again with the key kept there. {@link #environment} follows. */
  public void setKeyStore(PassKeyStore store) {
    program.login.wipe();
    program.login.keyStore = store;
    program.login.create();
  }

  public boolean isLoggedIn() {
    return program.login.exists();
  }

  public void setFault(PassFault fault) {
    program.fault = fault;
  }

  /** Behaves as that release, such as 2.0.2, whose listings hold every secret. */
  public void setVersion(String version) {
    program.version = new Version(version);
  }

  /** The clock of its TOTP codes. */
  public void setClock(Clock clock) {
    program.clock = clock;
  }

  /** Lets a test act while a run waits for its answer. */
  public void duringEachCall(Consumer<PassCall> observer) {
    relay.observer = observer;
  }

  public List<PassCall> calls() {
    return List.copyOf(relay.calls);
  }

  /** The commands of the runs that the real program would take to the network. */
  public List<String> roundTrips() {
    return calls().stream()
        .map(PassCall::command)
        .filter(command -> !command.equals("--version"))
        .toList();
  }

  public void forgetCalls() {
    relay.calls.clear();
  }

  /** Real runs that overlap can log each other out. */
  public int mostCallsAtOnce() {
    return relay.mostAtOnce.get();
  }

  @Override
  public void close() {
    try (relay;
        Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException | UncheckedIOException alreadyGone) {
      // Closing twice is allowed.
    }
  }
}
