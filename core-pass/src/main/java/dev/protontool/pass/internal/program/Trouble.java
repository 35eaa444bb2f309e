package dev.protontool.pass.internal.program;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Why a run failed, told from the start of a line or cause on stderr, since the rest of a line can
 * echo a caller's words. The first constant that fits wins.
 */
enum Trouble {
  REVOKED(
      ErrorCode.LOGGED_OUT,
      "Your session has been invalidated|(.*: |[A-Za-z ]*)[Ss]ession has been invalidated$",
      "Proton ended this session, and pass-cli logged out automatically. The user must run pass-cli login again."),
  KEY_LOST(
      ErrorCode.LOGGED_OUT,
      "Local encryption key not found",
      "pass-cli did not find its local key and logged out automatically, as happens after a reboot with the kernel keyring. The user must run pass-cli login again, and then proton-tool pass status."),
  NO_SESSION(
      ErrorCode.NOT_LOGGED_IN,
      "This operation requires an authenticated client",
      "pass-cli is not logged in. The user should check pass-cli info with the same session folder (PROTON_PASS_SESSION_DIR), and then run pass-cli login."),
  DEAD_SESSION(
      ErrorCode.NOT_LOGGED_IN,
      "No active session|failed to authenticate: (non-existent session|refresh failed)",
      "The pass-cli session has ended. The user should check pass-cli info with the same session folder, and then run pass-cli logout --force and pass-cli login."),
  LOCKED(
      ErrorCode.LOCKED,
      "Session is locked|Could not perform operation. Reason: SessionLocked",
      "The pass-cli session is locked. The user must unlock it at a terminal."),
  KEYRING(
      ErrorCode.KEYRING_UNAVAILABLE,
      "Could not get local key from keyring|Please authorize access to the system keyring|Linux keyring: D-Bus|Failed to initialize kernel keyutils store|Error accessing credential on keyring",
      "pass-cli cannot reach the system keyring. Unlock it or allow the prompt; on Linux, give this program DBUS_SESSION_BUS_ADDRESS and XDG_RUNTIME_DIR. A container may bar the kernel's keyring: log in there with PROTON_PASS_KEY_PROVIDER=fs."),
  NO_KEY(
      ErrorCode.NOT_CONFIGURED,
      "PROTON_PASS_ENCRYPTION_KEY environment variable must be set",
      "This login takes its key from PROTON_PASS_ENCRYPTION_KEY, which this program was not given. Add it to the client's configuration."),
  WRONG_KEY(
      ErrorCode.KEYRING_UNAVAILABLE,
      "Failed to open encrypted database|Error decrypting local session|Invalid PROTON_PASS_KEY_PROVIDER",
      "pass-cli cannot decrypt its session. Set PROTON_PASS_KEY_PROVIDER, PROTON_PASS_LINUX_KEYRING and PROTON_PASS_ENCRYPTION_KEY as they were at login."),
  OTHER_ENVIRONMENT(
      ErrorCode.NOT_CONFIGURED,
      "ENVIRONMENT has switched",
      "Set PROTON_PASS_ENVIRONMENT as it was at login."),
  OPEN_FOLDER(
      ErrorCode.NOT_CONFIGURED,
      "Session directory is accessible",
      "pass-cli refuses a session folder that others can open. Make it private, with chmod 700."),
  REASON(
      ErrorCode.BAD_ARGUMENT,
      "Agent sessions must set|PROTON_PASS_AGENT_REASON is",
      "pass-cli did not accept the reason. State the user's request in 5 to 300 characters."),
  AGENT(
      ErrorCode.NOT_PERMITTED,
      "--show-secrets is not allowed",
      "An agent session must read its items one by one."),
  HIDDEN(
      ErrorCode.NOT_PERMITTED,
      "Viewing the contents of this item is not allowed",
      "The vault's owner has hidden its contents from this session. Trying again will not help."),
  MAY_NOT_CREATE(
      ErrorCode.NOT_PERMITTED,
      "Cannot create new item due to permissions|Cannot create an item with an item share",
      "This session may not add items there: it takes a whole vault, and the role editor. The owner can grant that from their own session, to a token with pass-cli pat access grant --pat-name=NAME --vault-name=VAULT --role=editor, or to an agent with pass-cli agent access grant NAME --vault-name=VAULT --role=editor. An editor's token can also delete that vault's items, so a vault for new logins alone is safest."),
  NO_MORE_ALIASES(
      ErrorCode.NOT_PERMITTED,
      "Cannot create a new alias",
      "The account's plan allows no more aliases. Give email in the place of new_alias."),

  MISSING(
      ErrorCode.NOT_FOUND,
      "Could not perform operation. Reason: (IdFormat|NotExists|NotAllowed|DeletedShare)|Share with id .* not found|Item not found",
      Trouble.NO_SUCH_ITEM),
  /** A missing item, or a lock, whose own code the item commands drop. */
  REFUSED(ErrorCode.NOT_FOUND, "Invalid status code: (?!408|429)4", Trouble.NO_SUCH_ITEM),
  NETWORK(
      ErrorCode.UNREACHABLE,
      "Error sending request|Invalid status code: ",
      "pass-cli could not get an answer from Proton. Check the network and any proxy, and try again later."),
  USAGE(
      ErrorCode.FAILED,
      "error: (unexpected argument|unrecognized subcommand|invalid value)",
      "This pass-cli does not know a command that proton-tool uses. Update both."),
  UNKNOWN(
      ErrorCode.FAILED,
      "(?!)",
      "pass-cli failed or crashed. Its output is withheld, as it may hold secrets. Run pass-cli info at a terminal to see more.");

  private static final String NO_SUCH_ITEM =
      "This session has no such share or item. List the items again: share IDs differ between a user and each token.";
  private static final Pattern COLOUR = Pattern.compile("\033\\[[0-9;]*m");
  private static final Pattern LEAD = Pattern.compile("^(Error: |\\s+([0-9]+: )?)");
  private static final Pattern LOGGED_ERROR = Pattern.compile("(\\S+\\s+){0,2}ERROR\\b");

  private final ErrorCode code;
  private final Pattern start;
  private final String message;

  Trouble(ErrorCode code, String start, String message) {
    this.code = code;
    this.start = Pattern.compile(start);
    this.message = message;
  }

  static Trouble of(Run run) {
    // A panic can print anything, an item's own text included.
    List<String> lines =
        run.status > 2
            ? List.of()
            : lines(run).map(line -> LEAD.matcher(line).replaceFirst("")).toList();
    return Stream.of(values())
        .filter(trouble -> lines.stream().anyMatch(line -> trouble.start.matcher(line).lookingAt()))
        .findFirst()
        .orElse(UNKNOWN);
  }

  /** A run that succeeds drops what it cannot decrypt, and only logs that. */
  static boolean wasLogged(Run run) {
    return lines(run).anyMatch(line -> LOGGED_ERROR.matcher(line).lookingAt());
  }

  ToolException error() {
    return new ToolException(code, message);
  }

  private static Stream<String> lines(Run run) {
    return COLOUR.matcher(run.stderr).replaceAll("").lines();
  }
}
