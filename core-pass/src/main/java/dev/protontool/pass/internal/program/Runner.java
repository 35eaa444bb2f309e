package dev.protontool.pass.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.pass.internal.program.Launch.Input;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.SharedLock;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a recent enough pass-cli, one process at a time for each session folder. */
public final class Runner implements AutoCloseable {
  private static final Pattern VERSION =
      Pattern.compile("Proton Pass CLI (([0-9]{1,6})\\.([0-9]{1,6})\\.[0-9]{1,6})");

  private record Build(Path file, FileTime modified, long size) {}

  private final Locator locator;
  private final SessionEnvironment session;
  private final Duration timeout;

  private volatile @Nullable Build accepted;
  private @Nullable Process running;
  private boolean closed;

  public Runner(Platform platform, Settings settings) {
    locator = new Locator(platform, settings);
    session = new SessionEnvironment(platform, settings);
    timeout = Duration.ofSeconds(settings.integer(Setting.PROTON_TIMEOUT_SECONDS, 30, 1, 3600));
  }

  String version() {
    Path executable = locator.require();
    return inTurn(() -> checkVersion(executable));
  }

  /** Runs {@code atTurn}, which may refuse, once the wait for other runs is over. */
  Run run(List<String> arguments, Input input, Runnable atTurn) {
    Path executable = locator.require();
    return inTurn(
        () -> {
          Optional<KeyPlace> recorded = session.login().recorded();
          KeyPlace place = session.keyPlace(recorded);
          if (recorded.isEmpty() && place.mayWipe() && session.login().holdsLogin()) {
            throw session.unproven();
          }
          if (!build(executable).equals(accepted)) {
            checkVersion(executable);
          }
          atTurn.run();
          return execute(executable, arguments, session.variables(place), input);
        });
  }

  /** Tries the variables that the user has set, and records them if they open the login. */
  Run prove(List<String> arguments) {
    Path executable = locator.require();
    return inTurn(
        () -> {
          SessionFolder login = session.login();
          Optional<KeyPlace> recorded = login.recorded();
          KeyPlace place = session.keyPlace(recorded);
          Map<Path, byte[]> before =
              recorded.isEmpty() && login.holdsLogin() ? login.copy() : Map.of();
          Run run = execute(executable, arguments, session.variables(place), Input.NONE);
          if (run.status == 0) {
            login.record(place);
          } else if (!before.isEmpty() && Trouble.of(run) == Trouble.KEY_LOST) {
            login.restore(before);
            throw new ToolException(
                ErrorCode.NOT_CONFIGURED,
                "pass-cli did not find its key with %s. The login is kept: set these as they were at login, and try again. If they are, the key is gone, as the kernel's is after a reboot: run pass-cli logout --force and pass-cli login."
                    .formatted(place.spelled()));
          }
          return run;
        });
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (running != null) {
      Run.stop(running);
    }
  }

  static ToolException tooOld(String which) {
    return new ToolException(
        ErrorCode.CLI_TOO_OLD,
        "%s is too old: 2.1.0 or newer is needed. Run proton-tool pass setup --force."
            .formatted(which));
  }

  /** Needs no session or network, and is remembered until the executable changes. */
  private String checkVersion(Path executable) throws IOException {
    accepted = null;
    Build build = build(executable);
    Run run = execute(executable, List.of("--version"), session.variables(), Input.NONE);
    Matcher version = VERSION.matcher(new String(run.stdout, UTF_8));
    if (run.status != 0 || !version.find()) {
      throw new ToolException(
          ErrorCode.FAILED,
          "%s does not answer --version as pass-cli does. Check PASS_CLI_PATH, or run proton-tool pass setup --force."
              .formatted(executable));
    }
    int major = Integer.parseInt(version.group(2));
    if (major < 2 || (major == 2 && Integer.parseInt(version.group(3)) < 1)) {
      throw tooOld("pass-cli " + version.group(1));
    }
    accepted = build;
    return version.group(1);
  }

  private Run execute(
      Path executable, List<String> arguments, Map<String, String> variables, Input input)
      throws IOException {
    return Run.await(
        start(
            Stream.concat(Stream.of(executable.toString()), arguments.stream()).toList(),
            variables,
            input),
        timeout);
  }

  private synchronized Process start(
      List<String> command, Map<String, String> variables, Input input) {
    if (closed) {
      throw new ToolException(ErrorCode.FAILED, "This Pass has been closed. Open another.");
    }
    try {
      running = Launch.start(command, variables, input);
      return running;
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.CLI_MISSING,
          "%s cannot be started on this system. Run proton-tool pass setup --force."
              .formatted(command.get(0)),
          e);
    }
  }

  private <T> T inTurn(SharedLock.Work<T> work) {
    try {
      return SharedLock.holding(session.lockFile(), work);
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          Thread.currentThread().isInterrupted()
              ? "The call was cancelled."
              : "pass-cli could not be run (%s). Check that %s can be written."
                  .formatted(e.getClass().getSimpleName(), session.lockFile()),
          e);
    }
  }

  private static Build build(Path executable) throws IOException {
    return new Build(
        executable.toRealPath(), Files.getLastModifiedTime(executable), Files.size(executable));
  }
}
