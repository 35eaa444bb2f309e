package dev.protontool.mail;

import dev.protontool.mail.servers.SandboxAccount;
import dev.protontool.mail.servers.TestAccount;
import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.util.List;

/** An account on the stand-in Bridge, with its counters and faults in reach. */
abstract class SandboxFixture extends AccountFixture {
  /** What the account holds after its first sync. */
  Iterable<SandboxMessage> synced() {
    return List.of();
  }

  @Override
  TestAccount newAccount() {
    return new SandboxAccount(SandboxBridge.start(synced()));
  }

  SandboxBridge bridge() {
    return ((SandboxAccount) account()).bridge();
  }

  String id(Placed message) {
    return ((SandboxAccount) account()).id(message);
  }
}
