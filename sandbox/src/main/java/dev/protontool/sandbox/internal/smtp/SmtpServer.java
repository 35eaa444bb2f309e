package dev.protontool.sandbox.internal.smtp;

import dev.protontool.sandbox.internal.account.Names;
import dev.protontool.sandbox.internal.net.Connection;
import dev.protontool.sandbox.internal.net.FaultPlan;
import dev.protontool.sandbox.internal.net.Listener;
import dev.protontool.sandbox.internal.net.Tally;
import dev.protontool.sandbox.internal.sending.Outbox;
import java.io.IOException;

/** What all SMTP sessions share. */
public final class SmtpServer implements Listener.Protocol {
  /** Held during a send, which holds up every login. */
  final Object sending = new Object();

  final Outbox outbox;
  final Tally tally;
  final FaultPlan faults;

  private final String password;

  public SmtpServer(Outbox outbox, String password, Tally tally, FaultPlan faults) {
    this.outbox = outbox;
    this.password = password;
    this.tally = tally;
    this.faults = faults;
  }

  @Override
  public void serve(Connection connection) throws IOException {
    new SmtpSession(this, connection).run();
  }

  boolean accepts(String user, String given) {
    return Names.ADDRESSES.stream().anyMatch(user::equalsIgnoreCase) && given.equals(password);
  }
}
