package dev.protontool.sandbox.internal.net;

/** What other hosts, and later versions of Bridge, do on cue. All is off at first. */
public final class Quirks {
  /** RFC 9738: the most messages that one command is answered for. */
  public volatile int messageLimit = Integer.MAX_VALUE;

  public volatile boolean announcesLimit;
  public volatile boolean searchGivesOnlyCounts;
  public volatile int mostSessions = Integer.MAX_VALUE;

  /** The command that a session too many gets BYE for; empty for its greeting. */
  public volatile String turnsAwayAt = "";

  void clear() {
    messageLimit = Integer.MAX_VALUE;
    announcesLimit = false;
    searchGivesOnlyCounts = false;
    mostSessions = Integer.MAX_VALUE;
  }

  public String capabilities() {
    return (announcesLimit ? " MESSAGELIMIT=" + messageLimit : "")
        + (searchGivesOnlyCounts ? " ESEARCH" : "");
  }
}
