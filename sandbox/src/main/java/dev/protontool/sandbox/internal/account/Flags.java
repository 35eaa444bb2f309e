package dev.protontool.sandbox.internal.account;

import java.util.List;

/** IMAP flags. */
public final class Flags {
  public static final String SEEN = "\\Seen";
  public static final String FLAGGED = "\\Flagged";
  public static final String DELETED = "\\Deleted";
  public static final String DRAFT = "\\Draft";
  public static final String ANSWERED = "\\Answered";
  public static final String FORWARDED = "$Forwarded";
  public static final String RECENT = "\\Recent";

  private static final List<String> KNOWN =
      List.of(SEEN, FLAGGED, DELETED, DRAFT, ANSWERED, RECENT, FORWARDED, "Forwarded");

  private Flags() {}

  /** The usual spelling of a flag given in any letter case. */
  public static String canonical(String flag) {
    return KNOWN.stream().filter(flag::equalsIgnoreCase).findFirst().orElse(flag);
  }

  /** For flags of a message. \Deleted and \Recent belong to one mailbox instead. */
  public static String requireShared(String flag) {
    String known = canonical(flag);
    if (!flag.matches("\\\\?[\\w$.-]+") || known.equals(DELETED) || known.equals(RECENT)) {
      throw new IllegalArgumentException(
          "\""
              + flag
              + "\" is not a flag of a message. Use \\Seen, \\Flagged, \\Answered, \\Draft or a keyword.");
    }
    return known;
  }
}
