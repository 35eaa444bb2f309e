package dev.protontool.sandbox;

import dev.protontool.sandbox.internal.net.FaultPlan;
import dev.protontool.sandbox.internal.net.FaultPlan.Fault;
import dev.protontool.sandbox.internal.net.Listener;
import dev.protontool.sandbox.internal.sending.RecentSends;
import java.util.List;
import java.util.function.Consumer;

/**
 * Makes a sandbox fail on cue. A fault on a command happens once, at the nth such command from now,
 * counted from 1 over all connections. Commands are named as in {@link Counters}. The "On" faults
 * come in place of the command. The "After" faults come in place of its reply, which for "SMTP
 * DATA" is the reply to the final dot.
 */
public final class Faults {
  private final FaultPlan plan;
  private final List<Listener> listeners;
  private final RecentSends sends;

  Faults(FaultPlan plan, List<Listener> listeners, RecentSends sends) {
    this.plan = plan;
    this.listeners = listeners;
    this.sends = sends;
  }

  /** Closes every open connection without a BYE. */
  public void dropConnections() {
    listeners.forEach(Listener::dropClients);
  }

  /** Closes the connection without a reply. */
  public void dropOn(String command, int nth) {
    plan.arm(command, nth, Fault.DROP);
  }

  /** Leaves the connection open and never answers on it again. */
  public void stallOn(String command, int nth) {
    plan.arm(command, nth, Fault.STALL);
  }

  /** Answers NO, or 554 over SMTP. */
  public void refuseOn(String command, int nth) {
    plan.arm(command, nth, Fault.REFUSE);
  }

  /** Carries out the command, then closes the connection without a reply. */
  public void dropAfter(String command, int nth) {
    plan.arm(command, nth, Fault.DROP_AFTER);
  }

  /** Carries out the command, then leaves the connection open and never answers on it again. */
  public void stallAfter(String command, int nth) {
    plan.arm(command, nth, Fault.STALL_AFTER);
  }

  /**
   * Carries out the command at Proton, then answers NO, or over SMTP 554 with a timeout. Bridge
   * rolls back its own copy, so IMAP shows a change to messages only after the next poll.
   */
  public void refuseAfter(String command, int nth) {
    plan.arm(command, nth, Fault.REFUSE_AFTER);
  }

  /**
   * Gives {@code action} the name of each command once it has arrived and before it is carried out,
   * which is where another client or a crash comes between two commands. It replaces an earlier
   * one.
   */
  public void beforeEachCommand(Consumer<String> action) {
    plan.watch(action);
  }

  /** Runs {@code action} while each mail is on its way to Proton. Its reply and all logins wait. */
  public void duringEachSend(Runnable action) {
    plan.duringSends(action);
  }

  /**
   * As Yahoo does, answers a SEARCH or FETCH only for the last {@code most} of its messages, with
   * OK and a MESSAGELIMIT code.
   *
   * @param announced whether later logins are told of the limit
   */
  public void limitMessages(int most, boolean announced) {
    plan.quirks.messageLimit = most;
    plan.quirks.announcesLimit = announced;
  }

  /** As iCloud does, offers ESEARCH to later logins and answers it with a count and no UIDs. */
  public void searchWithCountsOnly() {
    plan.quirks.searchGivesOnlyCounts = true;
  }

  /**
   * Says BYE to each IMAP session that begins while {@code most} others are open.
   *
   * @param command the one that is answered so, or "" for the greeting
   */
  public void limitSessions(int most, String command) {
    plan.quirks.mostSessions = most;
    plan.quirks.turnsAwayAt = command;
  }

  /** Fails with NO each BODY[...] fetch of this message, and each SEARCH that has to load it. */
  public void makeUnloadable(String id) {
    plan.makeUnloadable(id);
  }

  /**
   * Refuses new connections and closes the open ones, as when Bridge is not running. Bridge then
   * forgets what it has sent, so a repeat goes out again.
   */
  public void stopListening() {
    listeners.forEach(Listener::stop);
    sends.clear();
  }

  /**
   * Shows another certificate from now on, as after Bridge is reset, and closes all connections.
   */
  public void replaceCertificate() {
    Listener.replaceCertificate(listeners);
    dropConnections();
  }

  /** Listens again on the same ports. */
  public void resumeListening() {
    listeners.forEach(Listener::listen);
  }

  /** Disarms every fault, makes every message loadable and listens again. */
  public void clear() {
    plan.clear();
    resumeListening();
  }
}
