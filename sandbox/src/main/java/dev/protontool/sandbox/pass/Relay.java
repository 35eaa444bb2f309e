package dev.protontool.sandbox.pass;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * The executable, and the loopback server that answers for it. The executable is a few lines of
 * bash, which start in milliseconds where a JVM would take a tenth of a second.
 */
final class Relay implements AutoCloseable {
  private static final String SCRIPT =
      """
      #!BASH
      exec 3<>/dev/tcp/127.0.0.1/PORT || exit 1
      {
        printf '%s\\0' TOKEN "$$" "$#" "$@"
        for name in $(compgen -e); do printf '%s\\0' "$name" "${!name}"; done
        printf '\\0'
        [[ " $* " == *" --from-template"[=\\ ]"- "* ]] && command -p cat
        printf '\\0'
      } >&3
      IFS= read -r -d '' status <&3
      IFS= read -r -d '' stderr <&3
      printf '%s' "$stderr" >&2
      command -p cat <&3
      exit "${status:-1}"
      """;

  final List<PassCall> calls = new CopyOnWriteArrayList<>();
  final AtomicInteger mostAtOnce = new AtomicInteger();
  volatile Consumer<PassCall> observer = call -> {};

  private final AtomicInteger running = new AtomicInteger();
  private final Set<Socket> clients = ConcurrentHashMap.newKeySet();
  private final String token = UUID.randomUUID().toString();
  private final Program program;
  private final ServerSocket server;

  Relay(Program program, Path bash, Path executable) throws IOException {
    this.program = program;
    server = new ServerSocket(0, 0, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
    Files.writeString(
        executable,
        SCRIPT
            .replace("PORT", Integer.toString(server.getLocalPort()))
            .replace("TOKEN", token)
            .replace("BASH", bash.toString()));
    Files.setPosixFilePermissions(executable, PosixFilePermissions.fromString("rwx------"));
    spawn(this::accept);
  }

  static Optional<Path> bash() {
    return Pattern.compile(":")
        .splitAsStream("/bin:" + System.getenv("PATH"))
        .filter(folder -> File.separatorChar == '/')
        .map(folder -> Path.of(folder, "bash").toAbsolutePath())
        .filter(Files::isExecutable)
        .findFirst();
  }

  @Override
  public void close() throws IOException {
    server.close();
    for (Socket client : clients) {
      client.close();
    }
  }

  private void accept() {
    try {
      while (true) {
        Socket client = server.accept();
        clients.add(client);
        spawn(() -> serve(client));
      }
    } catch (IOException closed) {
      // The sandbox has been stopped.
    }
  }

  private void serve(Socket client) {
    try (client) {
      client.setTcpNoDelay(true);
      InputStream in = new BufferedInputStream(client.getInputStream());
      if (word(in).equals(token)) {
        answer(readCall(in), in, client.getOutputStream());
      }
    } catch (IOException killed) {
      // A hung or flooding run ends only this way.
    } finally {
      clients.remove(client);
    }
  }

  private void answer(PassCall call, InputStream in, OutputStream out) throws IOException {
    String input = word(in);
    calls.add(call);
    mostAtOnce.accumulateAndGet(running.incrementAndGet(), Math::max);
    Answer answer;
    try {
      observer.accept(call);
      answer = program.run(call, input);
    } finally {
      running.decrementAndGet();
    }
    PassFault fault = call.command().equals("--version") ? PassFault.NONE : program.fault;
    out.write((answer.status() + "\0" + answer.stderr() + "\0" + answer.stdout()).getBytes(UTF_8));
    if (fault == PassFault.HANG) {
      in.transferTo(OutputStream.nullOutputStream());
    } else if (fault == PassFault.FLOOD) {
      byte[] more = (answer.stdout() + " ".repeat(1 << 20)).getBytes(UTF_8);
      while (true) {
        out.write(more);
      }
    }
  }

  private static PassCall readCall(InputStream in) throws IOException {
    long pid = Long.parseLong(word(in));
    List<String> arguments = new ArrayList<>();
    for (int left = Integer.parseInt(word(in)); left > 0; left--) {
      arguments.add(word(in));
    }
    Map<String, String> environment = new HashMap<>();
    for (String name = word(in); !name.isEmpty(); name = word(in)) {
      environment.put(name, word(in));
    }
    return new PassCall(pid, List.copyOf(arguments), Map.copyOf(environment));
  }

  private static String word(InputStream in) throws IOException {
    ByteArrayOutputStream word = new ByteArrayOutputStream();
    for (int next = in.read(); next != 0; next = in.read()) {
      if (next < 0) {
        throw new EOFException();
      }
      word.write(next);
    }
    return word.toString(UTF_8);
  }

  private static void spawn(Runnable task) {
    Thread thread = new Thread(task, "sandbox-pass");
    thread.setDaemon(true);
    thread.start();
  }
}
