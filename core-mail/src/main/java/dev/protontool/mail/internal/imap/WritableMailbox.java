package dev.protontool.mail.internal.imap;

import org.eclipse.angus.mail.iap.Argument;
import org.jspecify.annotations.Nullable;

/** A mailbox opened for writing. Every command names exact UIDs, in ascending order. */
public final class WritableMailbox {
  private final Wire wire;
  private final OpenMailbox view;

  WritableMailbox(Wire wire, OpenMailbox view) {
    this.wire = wire;
    this.view = view;
  }

  public long uidValidity() {
    return view.uidValidity();
  }

  /** Adds or removes one flag. Setting flags outright would clear Bridge's star and read state. */
  public void store(long[] uids, String flag, boolean on) {
    run("STORE", uids, new Argument().writeAtom((on ? "+" : "-") + "FLAGS.SILENT (" + flag + ")"));
  }

  public void copy(long[] uids, String targetWireName) {
    run("COPY", uids, new Argument().writeString(targetWireName));
  }

  public void move(long[] uids, String targetWireName) {
    run("MOVE", uids, new Argument().writeString(targetWireName));
  }

  /** Takes these and no others, whatever another client has flagged for deletion. */
  public void expunge(long[] uids) {
    store(uids, "\\Deleted", true);
    try {
      run("EXPUNGE", uids, null);
    } catch (Refused e) {
      store(uids, "\\Deleted", false);
      throw e;
    }
  }

  private void run(String command, long[] uids, @Nullable Argument rest) {
    for (String set : UidSets.of(uids)) {
      wire.run("UID " + command + " " + set, rest, reply -> {});
    }
  }
}
