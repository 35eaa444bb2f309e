package dev.protontool.mail.servers;

import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.time.Instant;
import java.util.Map;

/** An account on the stand-in Bridge. */
public record SandboxAccount(SandboxBridge bridge) implements TestAccount {
  @Override
  public Map<String, String> environment() {
    return bridge.environment();
  }

  @Override
  public String folder(String name) {
    bridge.createMailbox("Folders/" + name);
    return "Folders/" + name;
  }

  @Override
  public Placed deliver(String folder, Instant arrived, byte[] raw) {
    return new Placed(
        folder, bridge.uid(folder, bridge.deliver(SandboxMessage.of(folder, arrived, raw))));
  }

  @Override
  public String label(Placed message, String name) {
    bridge.addLabel(id(message), "Labels/" + name);
    return "Labels/" + name;
  }

  @Override
  public void setFlag(Placed message, String flag, boolean on) {
    bridge.setFlag(id(message), flag, on);
  }

  @Override
  public boolean isSeen(Placed message) {
    return bridge.flags(id(message)).contains("\\Seen");
  }

  @Override
  public void destroy(Placed message) {
    bridge.destroy(id(message));
  }

  @Override
  public void renumber(String folder) {
    bridge.resync();
  }

  public String id(Placed message) {
    return bridge.ids(message.folder()).stream()
        .filter(id -> bridge.uid(message.folder(), id) == message.uid())
        .findFirst()
        .orElseThrow();
  }

  @Override
  public void close() {
    bridge.close();
  }
}
