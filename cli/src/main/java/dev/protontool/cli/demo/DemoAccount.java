package dev.protontool.cli.demo;

import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import dev.protontool.sandbox.pass.SampleVaults;
import dev.protontool.sandbox.pass.SandboxPass;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A sandbox with a private folder of its own, so that the user's files and settings play no part.
 */
final class DemoAccount implements AutoCloseable {
  private final SandboxBridge bridge;
  private final @Nullable SandboxPass pass;
  private final Path home;

  DemoAccount(Iterable<SandboxMessage> messages) throws IOException {
    bridge = SandboxBridge.start(messages);
    pass = SandboxPass.isSupported() ? SandboxPass.start(SampleVaults.shares()) : null;
    home = Files.createTempDirectory("proton-tool-demo");
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  Map<String, String> environment() {
    Map<String, String> environment = new LinkedHashMap<>(bridge.environment());
    if (pass != null) {
      environment.putAll(pass.environment());
      environment.put("PROTON_PASS_ALLOW_CREATE", "1");
    }
    environment.put("PROTON_TOOL_HOME", home.toString());
    return environment;
  }

  void deliver(SandboxMessage message) {
    bridge.deliver(message);
  }

  @Override
  public synchronized void close() {
    bridge.close();
    if (pass != null) {
      pass.close();
    }
    try (Stream<Path> files = Files.walk(home)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException alreadyGone) {
      // Closed once by its owner, and again at exit.
    }
  }
}
