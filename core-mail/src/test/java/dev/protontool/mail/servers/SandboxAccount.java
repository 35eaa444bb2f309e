package dev.protontool.mail.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.time.Instant;
import java.util.List;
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
    if (flag.equals("\\Deleted")) {
      NaiveClient.flagDeleted(bridge, message.folder(), message.uid(), on);
    } else {
      bridge.setFlag(id(message), flag, on);
    }
  }

  @Override
  public boolean hasFlag(Placed message, String flag) {
    return bridge.flags(id(message)).contains(flag);
  }

  @Override
  public String label(String name) {
    bridge.createMailbox("Labels/" + name);
    return "Labels/" + name;
  }

  @Override
  public boolean hasTrueLabels() {
    return true;
  }

  @Override
  public List<String> holding(String subject) {
    bridge.poll();
    return bridge.allIds().stream()
        .filter(id -> new String(bridge.raw(id), UTF_8).contains("\nSubject: " + subject + "\r\n"))
        .flatMap(id -> bridge.mailboxesOf(id).stream())
        .filter(name -> !name.equals("All Mail") && !name.equals("Starred"))
        .sorted()
        .toList();
  }

  @Override
  public String raw(Placed message) {
    return new String(bridge.raw(id(message)), UTF_8);
  }

  @Override
  public List<Received> received() {
    return bridge.deliveries().stream()
        .flatMap(
            mail ->
                mail.recipients().stream().map(recipient -> new Received(recipient, mail.raw())))
        .toList();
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
