package dev.protontool.sandbox.pass;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The state of the stand-in, and the checks that come before every command. */
final class Program {
  private static final String REASON = "PROTON_PASS_AGENT_REASON";

  volatile List<SandboxShare> shares = List.of();
  volatile PassSession session = PassSession.USER;
  volatile PassFault fault = PassFault.NONE;
  volatile Version version = new Version("2.2.1");
  volatile Clock clock = Clock.systemUTC();

  final Login login;
  private final Path sessionFolder;

  Program(Path sessionFolder) {
    this.sessionFolder = sessionFolder;
    login = new Login(sessionFolder);
    login.create();
  }

  /** {@code input} is what came on standard input. */
  Answer run(PassCall call, String input) {
    if (call.command().equals("--version")) {
      return new Answer(0, "Proton Pass CLI " + version.text() + " (5a7db0c)\n", "");
    }
    try {
      Options options = new Options(call, version);
      if (call.command().startsWith("password generate")) {
        return new Answer(0, Generator.run(call, options), "");
      }
      requireSession(call.environment());
      Answer answer =
          options.writes()
              ? new Answer(0, write(call, options, input), "")
              : new Commands(this, call, options).run();
      String half = answer.stdout().substring(0, answer.stdout().length() / 2);
      return switch (fault) {
        case CRASH ->
            new Answer(101, half, "thread 'main' panicked at src/main.rs:\n" + answer.stdout());
        case NOT_JSON, HANG -> new Answer(0, half, answer.stdout());
        default -> answer;
      };
    } catch (Exit exit) {
      return exit.answer();
    }
  }

  Optional<SandboxShare> share(String id) {
    return shares.stream().filter(share -> share.id().equals(id)).findFirst();
  }

  void store(SandboxShare changed) {
    shares = shares.stream().map(old -> old.id().equals(changed.id()) ? changed : old).toList();
  }

  void requireReason(PassCall call) {
    if (session != PassSession.AGENT) {
      return;
    }
    String reason = call.environment().get(REASON);
    if (reason == null) {
      throw Exit.error("Agent sessions must set the " + REASON + " environment variable");
    }
    if (reason.isBlank() || reason.codePoints().count() > 300) {
      throw Exit.error(REASON + (reason.isBlank() ? " is set but empty" : " is too long"));
    }
  }

  void requireUnlocked() {
    if (fault == PassFault.LOCKED) {
      throw Exit.error(
          "Session is locked. Please unlock your session and try again.",
          "Could not perform operation. Reason: SessionLocked");
    }
  }

  private synchronized String write(PassCall call, Options options, String input) {
    return new Writes(this, call, options, input).run();
  }

  private void requireSession(Map<String, String> environment) {
    if (!login.exists()
        || !sessionFolder.toString().equals(environment.get("PROTON_PASS_SESSION_DIR"))) {
      throw new Exit(
          1,
          Exit.logLine("Command is not logout there is no session")
              + "Error: This operation requires an authenticated client");
    }
    login.unlock(environment);
    switch (fault) {
      case KERNEL_KEYRING_BARRED ->
          throw Exit.error(
              "Error creating client",
              "Failed to initialize kernel keyutils store: PermissionDenied");
      case SHARE_DELETED ->
          throw Exit.error(
              "Error listing items", "Could not perform operation. Reason: DeletedShare");
      case REVOKED -> {
        login.wipe();
        throw new Exit(
            1, "Your session has been invalidated and you have been logged out automatically.");
      }
      case DEAD_SESSION ->
          throw Exit.error(
              "Error getting data",
              "Error sending request",
              "failed to authenticate: non-existent session");
      case KEYRING_UNREACHABLE ->
          throw Exit.error("Error creating client", "Could not get local key from keyring");
      case WRONG_KEY ->
          throw Exit.error(
              "Error creating client", "Failed to open encrypted database: " + sessionFolder);
      case NETWORK ->
          throw Exit.error(
              "Error getting data", "Error sending request", "failed to connect to host");
      default -> {}
    }
  }
}
