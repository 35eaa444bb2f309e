package dev.protontool.mail.servers;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;

/** GreenMail on a free loopback port. It has no STARTTLS, so this is the run with implicit TLS. */
public final class GreenMailServer implements AutoCloseable {
  private static final String USER = "me@proton.example";

  private final GreenMail server;

  public GreenMailServer() {
    ServerSetup imaps = new ServerSetup(0, "127.0.0.1", ServerSetup.PROTOCOL_IMAPS);
    imaps.setServerStartupTimeout(30_000);
    server = new GreenMail(imaps);
    server.start();
    server.setUser(USER, USER, ImapAccount.PASSWORD);
  }

  public TestAccount account() {
    return new ImapAccount(USER, server.getImaps().getPort(), "ssl");
  }

  @Override
  public void close() {
    server.stop();
  }
}
