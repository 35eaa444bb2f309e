package dev.protontool.benchmark;

import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.io.Closeable;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An IMAP server on loopback that holds a generated account.
 *
 * @param sandbox null for a server that counts nothing
 */
record Host(Map<String, String> environment, @Nullable SandboxBridge sandbox, Closeable server)
    implements Closeable {

  enum Kind {
    SANDBOX,
    DOVECOT;

    Host start(Iterable<SandboxMessage> account) throws IOException, InterruptedException {
      if (this == DOVECOT) {
        return Maildir.serve(account);
      }
      SandboxBridge bridge = SandboxBridge.start(account);
      return new Host(bridge.environment(), bridge, bridge::close);
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
