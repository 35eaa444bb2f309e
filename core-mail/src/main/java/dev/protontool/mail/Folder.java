package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Require;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A folder or label, under the name that every other call takes. */
public record Folder(String name, Kind kind, @Nullable Role role) {
  /** Built in, made by the owner, or a tag on mail that lives elsewhere. */
  public enum Kind {
    SYSTEM,
    FOLDER,
    LABEL;

    /** One of the two kinds that can be created. */
    public static Kind named(String kind) {
      String typed = kind.strip().toUpperCase(Locale.ROOT);
      Require.that(typed.matches("FOLDER|LABEL"), "kind must be folder or label.");
      return valueOf(typed);
    }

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
