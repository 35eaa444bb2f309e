package dev.protontool.mail;

import dev.protontool.mail.servers.DovecotServer;
import dev.protontool.mail.servers.TestAccount;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

class DovecotContractTest extends AccountFixture implements MailboxContract, AsSeenContract {
  private static DovecotServer server;

  @BeforeAll
  static void startServer(@TempDir Path folder) throws Exception {
    server = DovecotServer.start(folder);
  }

  @AfterAll
  static void stopServer() {
    if (server != null) {
      server.close();
    }
  }

  @Override
  TestAccount newAccount() {
    return server.newAccount();
  }
}
