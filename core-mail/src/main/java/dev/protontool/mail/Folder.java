package dev.protontool.mail;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A folder or label, under the name that every other call takes. */
public record Folder(String name, Kind kind, @Nullable Role role) {
  /** Built in, made by the owner, or a tag on mail that lives elsewhere. */
  public enum Kind {
    SYSTEM,
    FOLDER,
    LABEL;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** What a built-in folder is for, whatever it is called. */
  public enum Role {
    INBOX,
    SENT,
    DRAFTS,
    ARCHIVE,
    SPAM,
    TRASH,
    STARRED,
    ALL;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
