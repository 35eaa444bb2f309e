package dev.protontool.mail.internal.imap;

import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/** A mailbox opened for writing. Every command names exact UIDs, in ascending order. */
public final class WritableMailbox {
  private final Wire wire;
  private final OpenMailbox view;

  private final LongStream.Builder assigned = LongStream.builder();

  WritableMailbox(Wire wire, OpenMailbox view) {
    this.wire = wire;
    this.view = view;
  }

  public long uidValidity() {
    return view.uidValidity();
  }

  /** The UIDs that the server says its transfers were given. It may omit them. Ask only once. */
  public long[] assigned() {
    return assigned.build().toArray();
  }

  /** Adds or removes one flag. Setting flags outright would clear Bridge's star and read state. */
  public void store(long[] uids, String flag, boolean on) {
    run("STORE", uids, command -> command.words((on ? "+" : "-") + "FLAGS.SILENT (" + flag + ")"));
  }

  /** Takes COPY or MOVE. */
  public void transfer(String verb, long[] uids, String targetWireName) {
    run(verb, uids, command -> command.mailbox(targetWireName));
  }

  /** Takes these and no others, whatever another client has flagged for deletion. */
  public void expunge(long[] uids) {
    store(uids, "\\Deleted", true);
    try {
      run("EXPUNGE", uids, command -> command);
    } catch (Refused e) {
      store(uids, "\\Deleted", false);
      throw e;
    }
  }

  private void run(String name, long[] uids, UnaryOperator<Command> rest) {
    for (String set : UidSets.of(uids, wire.messageLimit())) {
      // On a stale snapshot Bridge would act on mail that another client has just moved.
      wire.runAfterNoop(rest.apply(new Command("UID " + name + " " + set)), this::note);
    }
  }

  private void note(Reply reply) {
    if (reply.isStatus() && reply.code().at(0).is("COPYUID")) {
      UidSets.read(reply.code().at(3).text()).forEach(assigned);
    }
  }
}
