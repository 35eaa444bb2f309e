package dev.protontool.sandbox.internal.imap;

import dev.protontool.sandbox.internal.account.Account;
import dev.protontool.sandbox.internal.account.Names;
import dev.protontool.sandbox.internal.account.StoredMessage;
import dev.protontool.sandbox.internal.mime.MimePart;
import dev.protontool.sandbox.internal.net.Connection;
import dev.protontool.sandbox.internal.net.FaultPlan;
import dev.protontool.sandbox.internal.net.Listener;
import dev.protontool.sandbox.internal.net.Tally;
import dev.protontool.sandbox.internal.sending.RecentSends;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;

/** What all IMAP sessions share. */
public final class ImapServer implements Listener.Protocol {
  final Account account;
  final Tally tally;
  final FaultPlan faults;
  final RecentSends sends;

  private final String password;
  private final AtomicInteger sessions = new AtomicInteger();
  private final AtomicInteger open = new AtomicInteger();
  private int failedLogins;

  public ImapServer(
      Account account, RecentSends sends, String password, Tally tally, FaultPlan faults) {
    this.account = account;
    this.sends = sends;
    this.password = password;
    this.tally = tally;
    this.faults = faults;
  }

  @Override
  public void serve(Connection connection) throws IOException {
    tally.countSession();
    boolean admitted = open.incrementAndGet() <= faults.quirks.mostSessions;
    try {
      new Session(this, connection, admitted).run(sessions.incrementAndGet());
    } finally {
      open.decrementAndGet();
    }
  }

  synchronized void checkLogin(String user, String given) {
    boolean known = Names.ADDRESSES.stream().anyMatch(user::equalsIgnoreCase);
    if (!known || !given.equals(password)) {
      failedLogins++;
      throw Refusal.no(failedLogins % 3 == 0 ? "too many login attempts" : "no such user");
    }
    failedLogins = 0;
  }

  MimePart load(StoredMessage message) {
    tally.countLoad();
    if (faults.isUnloadable(message.id())) {
      throw Refusal.no("message failed to load from cache, failed to download from connector");
    }
    return message.load(account.read(account.mirror()::syncs));
  }
}
