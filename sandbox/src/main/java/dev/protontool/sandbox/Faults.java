package dev.protontool.sandbox;

import dev.protontool.sandbox.internal.net.FaultPlan;
import dev.protontool.sandbox.internal.net.FaultPlan.Fault;
import dev.protontool.sandbox.internal.net.Listener;

/**
 * Makes a sandbox fail on cue. A fault on a command happens once, in place of the nth such command
 * from now, counted from 1 over all connections. Commands are named as in {@link Counters}.
 */
public final class Faults {
  private final FaultPlan plan;
  private final Listener listener;

  Faults(FaultPlan plan, Listener listener) {
    this.plan = plan;
    this.listener = listener;
  }

  /** Closes every open connection without a BYE. */
  public void dropConnections() {
    listener.dropClients();
  }

  /** Closes the connection without a reply. */
  public void dropOn(String command, int nth) {
    plan.arm(command, nth, Fault.DROP);
  }

  /** Leaves the connection open and never answers on it again. */
  public void stallOn(String command, int nth) {
    plan.arm(command, nth, Fault.STALL);
  }

  /** Answers NO. */
  public void refuseOn(String command, int nth) {
    plan.arm(command, nth, Fault.REFUSE);
  }

  /** Fails with NO each BODY[...] fetch of this message, and each SEARCH that has to load it. */
  public void makeUnloadable(String id) {
    plan.makeUnloadable(id);
  }

  /** Refuses new connections and closes the open ones, as when Bridge is not running. */
  public void stopListening() {
    listener.stop();
  }

  /** Listens again on the same port. */
  public void resumeListening() {
    listener.listen();
  }

  /** Disarms every fault, makes every message loadable and listens again. */
  public void clear() {
    plan.clear();
    listener.listen();
  }
}
