package dev.protontool.mail;

import dev.protontool.mail.servers.GreenMailServer;
import dev.protontool.mail.servers.TestAccount;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Run side by side, a server each, because every reply of GreenMail waits 40 ms for TCP. */
@Execution(ExecutionMode.CONCURRENT)
class GreenMailContractTest extends AccountFixture implements MailboxContract {
  @AutoClose private final GreenMailServer server = new GreenMailServer();

  @Override
  TestAccount newAccount() {
    return server.account();
  }
}
