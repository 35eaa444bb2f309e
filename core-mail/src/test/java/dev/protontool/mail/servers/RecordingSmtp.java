package dev.protontool.mail.servers;

import com.icegreen.greenmail.user.GreenMailUser;
import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.GreenMailUtil;
import com.icegreen.greenmail.util.ServerSetup;
import dev.protontool.mail.servers.TestAccount.Received;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** An ordinary SMTP server on a free loopback port. */
final class RecordingSmtp implements AutoCloseable {
  private final GreenMail server;
  private final List<Received> received = new CopyOnWriteArrayList<>();

  volatile Consumer<String> afterAccepting = raw -> {};

  RecordingSmtp(String user, String password) {
    ServerSetup smtps = new ServerSetup(0, "127.0.0.1", ServerSetup.PROTOCOL_SMTPS);
    smtps.setServerStartupTimeout(30_000);
    server = new GreenMail(smtps);
    server.start();
    GreenMailUser owner = server.setUser(user, user, password);
    server
        .getUserManager()
        .setMessageDeliveryHandler(
            (mail, recipient) -> {
              // The line break before the final dot is the message's, and GreenMail takes it off.
              String raw = GreenMailUtil.getWholeMessage(mail.getMessage()) + "\r\n";
              received.add(new Received(recipient.getEmail(), raw));
              afterAccepting.accept(raw);
              return owner;
            });
  }

  int port() {
    return server.getSmtps().getPort();
  }

  List<Received> received() {
    return List.copyOf(received);
  }

  @Override
  public void close() {
    server.stop();
  }
}
