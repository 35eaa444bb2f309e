package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Require;

/** What to do with some messages. */
public final class Job {
  /** Named as the tools are. */
  public enum Kind {
    MARK,
    APPLY_LABEL,
    REMOVE_LABEL,
    MOVE_TO_FOLDER,
    SAVE_ATTACHMENT
  }

  private final Kind kind;
  private final String target;
  private final AttachmentChoice files;
  private final boolean persist;
  private final boolean create;

  private Job(Builder given) {
    Require.term("The folder or label", given.target);
    kind = given.kind;
    target = given.target;
    files = given.files;
    persist = given.persist;
    create = given.create;
  }

  /**
   * Starts one.
   *
   * @param target the mark, the label, the folder, or a folder inside PROTON_ATTACH_DIR; empty for
   *     none
   */
  public static Builder builder(Kind kind, String target) {
    return new Builder(kind, target);
  }

  public static Job of(Kind kind, String target) {
    return builder(kind, target).build();
  }

  public static Job moveTo(String folder) {
    return of(Kind.MOVE_TO_FOLDER, folder);
  }

  public static Job mark(Mark mark) {
    return of(Kind.MARK, mark.toString());
  }

  public Kind kind() {
    return kind;
  }

  public String target() {
    return target;
  }

  public AttachmentChoice files() {
    return files;
  }

  public boolean persist() {
    return persist;
  }

  public boolean create() {
    return create;
  }

  /** Collects the parts of a {@link Job}. */
  public static final class Builder {
    private final Kind kind;
    private final String target;
    private AttachmentChoice files = AttachmentChoice.DOCUMENTS;
    private boolean persist;
    private boolean create;

    private Builder(Kind kind, String target) {
      this.kind = kind;
      this.target = target;
    }

    /** Which attachments to save. */
    public Builder files(AttachmentChoice value) {
      files = value;
      return this;
    }

    /** Keep saved files past PROTON_ATTACH_TTL_SECONDS. */
    public Builder persist(boolean value) {
      persist = value;
      return this;
    }

    /** Make the folder of a move if there is none. */
    public Builder create(boolean value) {
      create = value;
      return this;
    }

    public Job build() {
      return new Job(this);
    }
  }
}
