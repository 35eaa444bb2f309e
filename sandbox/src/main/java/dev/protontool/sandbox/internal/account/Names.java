package dev.protontool.sandbox.internal.account;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names that Bridge gives to mailboxes, and the account's addresses. */
public final class Names {
  public static final String OWNER = "me@proton.example";
  public static final String ALIAS_OWNER = "aliases@proton.example";
  public static final String OWNER_NAME = "Alex Morgan";
  public static final List<String> ADDRESSES = List.of(OWNER, ALIAS_OWNER, "work@proton.example");

  public static final String INBOX = "INBOX";
  public static final String SENT = "Sent";
  public static final String DRAFTS = "Drafts";
  public static final String TRASH = "Trash";
  public static final String STARRED = "Starred";
  public static final String ALL_MAIL = "All Mail";
  public static final String SCHEDULED = "Scheduled";
  public static final String RECOVERED = "Recovered Messages";

  static final List<String> SYSTEM_FOLDERS =
      List.of(INBOX, SENT, DRAFTS, "Archive", "Spam", TRASH, SCHEDULED);

  private static final Pattern TAG = Pattern.compile("\\+[^+@]*(?=@)");

  private Names() {}

  /** The account's address that this one stands for, ignoring letter case and one +tag. */
  public static Optional<String> ownAddress(String address) {
    String plain = TAG.matcher(address).replaceFirst("");
    return ADDRESSES.stream().filter(plain::equalsIgnoreCase).findFirst();
  }

  /** As {@link #ownAddress}, with the +tag kept. */
  public static Optional<String> ownAddressWithTag(String address) {
    Matcher tag = TAG.matcher(address);
    String suffix = tag.find() ? tag.group() : "";
    return ownAddress(address).map(own -> own.replace("@", suffix + "@"));
  }

  /** Proton alone decides what these hold. */
  static boolean isClosed(String name) {
    return name.equals(ALL_MAIL) || name.equals(SCHEDULED);
  }

  public static boolean isRoot(String name) {
    return name.equals("Folders") || name.equals("Labels");
  }

  public static boolean isCustom(String name) {
    return isLabel(name) || isCustomFolder(name);
  }

  public static boolean isLabel(String name) {
    return name.matches("Labels/[^/]+");
  }

  static boolean isFolder(String name) {
    return SYSTEM_FOLDERS.contains(name) || isCustomFolder(name);
  }

  private static boolean isCustomFolder(String name) {
    return name.matches("Folders(/[^/]+)+");
  }

  /** All Mail passes too: it stands for no folder. */
  public static String requireFolder(String name) {
    if (!isFolder(name) && !name.equals(ALL_MAIL)) {
      throw new IllegalArgumentException(
          "\""
              + name
              + "\" is not a folder. Use Folders/NAME, All Mail or one of "
              + SYSTEM_FOLDERS
              + ".");
    }
    return name;
  }

  /** Sent passes too: mail to oneself is one message in both INBOX and Sent. */
  public static String requireLabel(String name) {
    if (!isLabel(name) && !name.equals(SENT)) {
      throw new IllegalArgumentException(
          "\"" + name + "\" is not a label. Use Labels/NAME, with no further slash.");
    }
    return name;
  }
}
