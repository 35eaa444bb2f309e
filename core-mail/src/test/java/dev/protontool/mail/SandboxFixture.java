package dev.protontool.mail;

import dev.protontool.mail.servers.SandboxAccount;
import dev.protontool.mail.servers.TestAccount;
import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.sandbox.SandboxBridge;

/** An account on the stand-in Bridge, with its counters and faults in reach. */
abstract class SandboxFixture extends AccountFixture {

  @Override
  TestAccount newAccount() {
    SandboxBridge bridge = SandboxBridge.start();
    bridge.manualPolling();
    return new SandboxAccount(bridge);
  }

  SandboxBridge bridge() {
    return ((SandboxAccount) account()).bridge();
  }

  String id(Placed message) {
    return ((SandboxAccount) account()).id(message);
  }
}
