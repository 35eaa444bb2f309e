package dev.protontool.sandbox;

import dev.protontool.sandbox.internal.net.Tally;
import java.util.List;

/** A live view of what clients have cost a sandbox, over all connections, since the last reset. */
public final class Counters {
  private final Tally tally;

  Counters(Tally tally) {
    this.tally = tally;
  }

  /** Commands received, failed ones included. */
  public int commands() {
    return tally.commands();
  }

  /**
   * Commands with this name, such as "EXAMINE" or "SMTP DATA". "UID FETCH" and "FETCH" are counted
   * apart.
   */
  public int commands(String name) {
    return tally.commands(name);
  }

  /** IMAP connections made, refused ones included. */
  public int sessions() {
    return tally.sessions();
  }

  /** How often a message had to be decrypted and unpacked, which is Bridge's expensive step. */
  public int wholeMessageLoads() {
    return tally.loads();
  }

  /**
   * How often a message was listed: each in a mailbox that was opened, or counted while it was not
   * open, and each that a SEARCH or FETCH named.
   */
  public long messagesListed() {
    return tally.rows();
  }

  public int envelopesSent() {
    return tally.envelopes();
  }

  /** Each BODY[...] section served, such as "1", "HEADER", or "" for a whole message. */
  public List<String> sectionsSent() {
    return tally.sections();
  }

  public void reset() {
    tally.reset();
  }
}
