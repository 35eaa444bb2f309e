package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Require;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Mail to sort into several folders under one plan. A message that two entries match goes by the
 * first. Make one with {@link #builder()}.
 */
public final class Moves {
  public static final int MAX_ENTRIES = 50;

  /** Has either {@code found} or {@code named}. */
  record Entry(@Nullable Search found, @Nullable MessageRefs named, String toFolder) {}

  final List<Entry> entries;
  final boolean create;

  private Moves(Builder given) {
    Require.between("The number of moves", given.entries.size(), 1, MAX_ENTRIES);
    entries = List.copyOf(given.entries);
    create = given.create;
  }

  public static Builder builder() {
    return new Builder();
  }

  /** Collects the entries, in order. */
  public static final class Builder {
    private final List<Entry> entries = new ArrayList<>();
    private boolean create;

    private Builder() {}

    /** All that matches, whatever the search's limit. */
    public Builder add(Search selection, String toFolder) {
      entries.add(new Entry(selection, null, toFolder));
      return this;
    }

    public Builder add(MessageRefs messages, String toFolder) {
      entries.add(new Entry(null, messages, toFolder));
      return this;
    }

    /** Make the folders that do not exist, if any mail is for them. */
    public Builder create(boolean value) {
      create = value;
      return this;
    }

    public Moves build() {
      return new Moves(this);
    }
  }
}
