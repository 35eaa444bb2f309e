package dev.protontool.mail.servers;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A Dovecot 2.3 of its own, in a temporary folder and on a free loopback port. */
public final class DovecotServer implements AutoCloseable {
  private static final String CONFIGURATION =
      """
      base_dir = {dir}/run
      state_dir = {dir}/state
      log_path = {dir}/log
      protocols = imap
      listen = 127.0.0.1
      ssl = yes
      ssl_cert = <{dir}/cert.pem
      ssl_key = <{dir}/key.pem
      default_login_user = {login}
      default_internal_user = {internal}
      default_internal_group = {group}
      first_valid_uid = 1
      auth_failure_delay = 0
      mail_location = maildir:~/mail
      mail_fsync = never
      namespace inbox {
        inbox = yes
        separator = /
        mailbox Sent {
          special_use = \\Sent
        }
        mailbox Trash {
          special_use = \\Trash
        }
      }
      passdb {
        driver = static
        args = password={password}
      }
      userdb {
        driver = static
        args = uid={internal} gid={group} home={dir}/homes/%n
      }
      service anvil {
        chroot =
        unix_listener anvil-auth-penalty {
          mode = 0
        }
      }
      service imap-login {
        chroot =
        service_count = 0
        inet_listener imap {
          port = {port}
        }
        inet_listener imaps {
          port = 0
        }
      }
      """;

  private final AtomicInteger accounts = new AtomicInteger();
  private final Process process;
  private final int port;
  private final Path folder;

  private DovecotServer(Process process, int port, Path folder) {
    this.folder = folder;
    this.process = process;
    this.port = port;
  }

  /** Skips the test where Dovecot is not installed, except in CI, where that is a failure. */
  public static DovecotServer start(Path folder, String... moreSettings)
      throws IOException, InterruptedException {
    Optional<Path> program =
        Stream.of(
                (System.getenv("PATH") + File.pathSeparator + "/usr/sbin")
                    .split(File.pathSeparator))
            .map(directory -> Path.of(directory, "dovecot"))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(program.isPresent() || System.getenv("CI") != null, "Dovecot is not installed");
    int port = freePort();
    Path configuration = configure(folder, port);
    Files.write(configuration, List.of(moreSettings), StandardOpenOption.APPEND);
    Process process =
        new ProcessBuilder(program.orElseThrow().toString(), "-F", "-c", configuration.toString())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("output").toFile())
            .start();
    for (int tries = 0; !greets(port); tries++) {
      if (!process.isAlive() || tries == 300) {
        process.destroy();
        throw new IOException(
            "Dovecot did not start: " + Files.readString(folder.resolve("output")));
      }
      Thread.sleep(100);
    }
    return new DovecotServer(process, port, folder);
  }

  public TestAccount newAccount() {
    return new ImapAccount("me" + accounts.incrementAndGet() + "@proton.example", port, "starttls");
  }

  /** A way to this server on which a test can act between two commands. */
  public Relay relay(Consumer<String> beforeEachCommand) throws Exception {
    String export =
        "openssl pkcs12 -export -in cert.pem -inkey key.pem -out relay.p12 -passout pass:relay";
    new ProcessBuilder(export.split(" ")).directory(folder.toFile()).start().waitFor();
    return new Relay(folder.resolve("relay.p12"), "relay".toCharArray(), port, beforeEachCommand);
  }

  /** What logs in as a user, whose Maildir is {@code homes/NAME/mail} in the server's folder. */
  public Map<String, String> imapSettings(String user) {
    return Map.of(
        "PROTON_USER",
        user,
        "PROTON_BRIDGE_PASSWORD",
        ImapAccount.PASSWORD,
        "PROTON_IMAP_HOST",
        "127.0.0.1",
        "PROTON_IMAP_PORT",
        "" + port);
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }

  private static Path configure(Path folder, int port) throws IOException, InterruptedException {
    // Started by root, Dovecot insists on doing its work as other users, who must get in.
    String user = System.getProperty("user.name");
    boolean root = user.equals("root");
    Path homes = Files.createDirectory(folder.resolve("homes"));
    if (root) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
      Files.setOwner(
          homes,
          homes.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("dovecot"));
    }
    String certificate =
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=dovecot.example -keyout key.pem -out cert.pem";
    new ProcessBuilder(certificate.split(" ")).directory(folder.toFile()).start().waitFor();
    String group = Files.readAttributes(homes, PosixFileAttributes.class).group().getName();
    return Files.writeString(
        folder.resolve("dovecot.conf"),
        CONFIGURATION
            .replace("{dir}", folder.toString())
            .replace("{port}", "" + port)
            .replace("{password}", ImapAccount.PASSWORD)
            .replace("{login}", root ? "dovenull" : user)
            .replace("{internal}", root ? "dovecot" : user)
            .replace("{group}", root ? "dovecot" : group));
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  private static boolean greets(int port) {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket.setSoTimeout(10_000);
      return socket.getInputStream().read() == '*';
    } catch (IOException e) {
      return false;
    }
  }
}
