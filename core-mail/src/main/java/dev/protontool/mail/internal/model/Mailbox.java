package dev.protontool.mail.internal.model;

import dev.protontool.mail.Folder;
import dev.protontool.mail.Folder.Kind;
import dev.protontool.mail.Folder.Role;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A folder, a label or a view, as the server knows it.
 *
 * @param listed false for one that the server opens but does not list
 */
public record Mailbox(
    String name,
    String wireName,
    String delimiter,
    Kind kind,
    @Nullable Role role,
    boolean listed) {

  /** A message is reported under the first mailbox, in this order, that holds it. */
  public static final Comparator<Mailbox> HOME_FIRST =
      Comparator.comparingInt(Mailbox::rank).thenComparing(Mailbox::name);

  /** Whether mail lives here, rather than being shown here while it lives elsewhere. */
  public boolean isRealFolder() {
    return kind != Kind.LABEL && !isView();
  }

  /** All Mail and Starred, which are neither a folder nor a label. */
  public boolean isView() {
    return role == Role.ALL || role == Role.STARRED;
  }

  /** Trash and Spam, which some servers leave out of All Mail. */
  public boolean isDiscard() {
    return role == Role.TRASH || role == Role.SPAM;
  }

  /** Whether a name is its own or lies below it. Some servers ignore the letter case. */
  public boolean encloses(String other) {
    String below = name + delimiter;
    return other.equalsIgnoreCase(name)
        || (!delimiter.isEmpty() && other.regionMatches(true, 0, below, 0, below.length()));
  }

  public ToolException lacks(long uid) {
    return new ToolException(
        ErrorCode.NOT_FOUND,
        "There is no message %s in %s. It may have been moved, or be in another folder: search again, and give the row's folder with its uid."
            .formatted(uid, name));
  }

  public void requireNumbering(long actual, @Nullable Long expected) {
    if (expected != null && expected != actual) {
      throw new ToolException(
          ErrorCode.STALE_UID,
          "The UIDs of %s have changed: its uidvalidity is now %s, not %s, so the same number may be another message. Search again, and use the new uid and uidvalidity."
              .formatted(name, actual, expected));
    }
  }

  public Folder toFolder() {
    return new Folder(name, kind, role);
  }

  public int rank() {
    if (!isRealFolder()) {
      return role == Role.ALL ? 4 : 5;
    }
    return role == Role.INBOX ? 0 : isDiscard() ? 3 : kind == Kind.SYSTEM ? 1 : 2;
  }
}
