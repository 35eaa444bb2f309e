package dev.protontool.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** GNOME Keyring on a D-Bus of its own, with its files in the test's folder. */
final class TestKeyring implements AutoCloseable {
  /** It names no service folder, so the bus can start nothing, not even a dialog. */
  private static final String BUS =
      """
      <busconfig>
        <type>session</type>
        <listen>unix:path=%s/bus</listen>
        <policy context="default">
          <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
        </policy>
      </busconfig>
      """;

  private static final String SESSION =
      """
      printf made-up | "$1" --foreground --unlock --components=secrets >&2 &
      keyring=$!
      ask() { "$send" --print-reply --dest=org.freedesktop.secrets /org/freedesktop/secrets "$@"; }
      send=$2
      until ask org.freedesktop.Secret.Service.ReadAlias string:default 2>&1 | grep -q login; do
        kill -0 $keyring || exit 1
        sleep 0.05
      done
      echo "$DBUS_SESSION_BUS_ADDRESS"
      while read -r _; do
        ask org.freedesktop.Secret.Service.Lock array:objpath:/org/freedesktop/secrets/collection/login >&2
        echo locked
      done
      kill $keyring
      wait
      """;

  private final Process session;
  private final String address;

  TestKeyring(Path folder) throws IOException {
    Path configuration = Files.writeString(folder.resolve("bus.conf"), BUS.formatted(folder));
    ProcessBuilder builder =
        new ProcessBuilder(
            OutsideProgram.require("dbus-run-session"),
            "--config-file=" + configuration,
            "--",
            "sh",
            "-c",
            SESSION,
            "session",
            OutsideProgram.require("gnome-keyring-daemon"),
            OutsideProgram.require("dbus-send"));
    builder.environment().keySet().removeIf(name -> !name.equals("PATH"));
    builder
        .environment()
        .putAll(Map.of("HOME", folder.toString(), "XDG_RUNTIME_DIR", folder.toString()));
    Path log = folder.resolve("log");
    session = builder.redirectError(log.toFile()).start();
    address = session.inputReader(UTF_8).readLine();
    assertThat(address).as(Files.readString(log)).startsWith("unix:path=" + folder);
  }

  String address() {
    return address;
  }

  /** How many entries it holds. */
  long entries() throws Exception {
    Finished items =
        Finished.run(
            new ProcessBuilder(
                OutsideProgram.require("dbus-send"),
                "--bus=" + address,
                "--print-reply",
                "--dest=org.freedesktop.secrets",
                "/org/freedesktop/secrets/collection/login",
                "org.freedesktop.DBus.Properties.Get",
                "string:org.freedesktop.Secret.Collection",
                "string:Items"));
    assertThat(items.status()).as(items.err()).isZero();
    return items.out().lines().filter(line -> line.contains("object path")).count();
  }

  void lock() throws IOException {
    session.outputWriter(UTF_8).append("\n").flush();
    assertThat(session.inputReader(UTF_8).readLine()).isEqualTo("locked");
  }

  @Override
  public void close() throws IOException {
    session.getOutputStream().close();
    session.onExit().join();
  }
}
