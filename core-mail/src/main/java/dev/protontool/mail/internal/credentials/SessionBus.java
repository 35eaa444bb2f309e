package dev.protontool.mail.internal.credentials;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the user's D-Bus, although MCP clients strip the variables that name it. */
public final class SessionBus {
  public static final String VARIABLE = "DBUS_SESSION_BUS_ADDRESS";
  private static final Pattern SOCKET = Pattern.compile("unix:path=([^,;]+)");

  private SessionBus() {}

  /**
   * The variable if it is set. Else the bus that setup used, which a new login may have replaced,
   * and then the usual places.
   */
  public static Optional<String> address(Map<String, String> environment, String atSetup) {
    String named = environment.getOrDefault(VARIABLE, "");
    if (!named.isBlank()) {
      return Optional.of(named);
    }
    long uid = new UnixSystem().getUid();
    String runtime = environment.getOrDefault("XDG_RUNTIME_DIR", "");
    return Stream.concat(
            SOCKET.matcher(atSetup).results().map(socket -> socket.group(1)),
            Stream.of((runtime.isBlank() ? "/run/user/" + uid : runtime) + "/bus"))
        .filter(socket -> belongsTo(uid, socket))
        .map(socket -> "unix:path=" + socket)
        .findFirst();
  }

  /** Anyone can take the name of a socket that has gone from /tmp. */
  private static boolean belongsTo(long uid, String socket) {
    try {
      return Files.getAttribute(Path.of(socket), "unix:uid") instanceof Integer owner
          && Integer.toUnsignedLong(owner) == uid;
    } catch (IOException | InvalidPathException e) {
      return false;
    }
  }
}
