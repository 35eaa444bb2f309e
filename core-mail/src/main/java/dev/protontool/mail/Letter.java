package dev.protontool.mail;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A new message, or the fields of a draft to change: there, what is null or empty stays as it is.
 * Each address entry may hold several, as a header would: {@code Sam <sam@x.example>,
 * ada@y.example}.
 */
public final class Letter {
  private final List<String> to;
  private final List<String> cc;
  private final List<String> bcc;
  private final @Nullable String subject;
  private final @Nullable String body;
  private final @Nullable String fromAddress;
  private final @Nullable String inReplyTo;
  private final @Nullable String references;
  private final List<String> attach;
  private final List<String> clear;
  private final Format format;
  private final List<String> attachFrom;
  private final List<Edit> edits;

  private Letter(Builder given) {
    to = List.copyOf(given.to);
    cc = List.copyOf(given.cc);
    bcc = List.copyOf(given.bcc);
    subject = given.subject;
    body = given.body;
    fromAddress = given.fromAddress;
    inReplyTo = given.inReplyTo;
    references = given.references;
    attach = List.copyOf(given.attach);
    clear = List.copyOf(given.clear);
    format = given.format;
    attachFrom = List.copyOf(given.attachFrom);
    edits = List.copyOf(given.edits);
  }

  public static Builder builder() {
    return new Builder();
  }

  public List<String> to() {
    return to;
  }

  public List<String> cc() {
    return cc;
  }

  public List<String> bcc() {
    return bcc;
  }

  public @Nullable String subject() {
    return subject;
  }

  public @Nullable String body() {
    return body;
  }

  public @Nullable String fromAddress() {
    return fromAddress;
  }

  public @Nullable String inReplyTo() {
    return inReplyTo;
  }

  /** Message IDs, separated by spaces. */
  public @Nullable String references() {
    return references;
  }

  /**
   * Paths inside PROTON_ATTACH_SOURCE_DIRS, added to those that a draft has; an entry that names no
   * file may hold several, separated by commas.
   */
  public List<String> attach() {
    return attach;
  }

  /** The fields of a draft to empty first: to, cc, bcc, subject, body or attach. */
  public List<String> clear() {
    return clear;
  }

  public Format format() {
    return format;
  }

  /**
   * Received files to attach: {@code FOLDER/UID/FILENAME}, or {@code FOLDER/UID} for all of a
   * message's documents.
   */
  public List<String> attachFrom() {
    return attachFrom;
  }

  /** Changes to a draft's words, which leave the rest as it is. */
  public List<Edit> edits() {
    return edits;
  }

  /** Collects the parts of a {@link Letter}. */
  public static final class Builder {
    private List<String> to = List.of();
    private List<String> cc = List.of();
    private List<String> bcc = List.of();
    private @Nullable String subject;
    private @Nullable String body;
    private @Nullable String fromAddress;
    private @Nullable String inReplyTo;
    private @Nullable String references;
    private List<String> attach = List.of();
    private List<String> clear = List.of();

    private Format format = Format.PLAIN;
    private List<String> attachFrom = List.of();
    private List<Edit> edits = List.of();

    private Builder() {}

    public Builder format(Format format) {
      this.format = format;
      return this;
    }

    public Builder attachFrom(List<String> attachFrom) {
      this.attachFrom = attachFrom;
      return this;
    }

    public Builder edits(List<Edit> edits) {
      this.edits = edits;
      return this;
    }

    public Builder to(List<String> to) {
      this.to = to;
      return this;
    }

    public Builder cc(List<String> cc) {
      this.cc = cc;
      return this;
    }

    public Builder bcc(List<String> bcc) {
      this.bcc = bcc;
      return this;
    }

    public Builder subject(@Nullable String subject) {
      this.subject = subject;
      return this;
    }

    public Builder body(@Nullable String body) {
      this.body = body;
      return this;
    }

    public Builder fromAddress(@Nullable String fromAddress) {
      this.fromAddress = fromAddress;
      return this;
    }

    public Builder inReplyTo(@Nullable String inReplyTo) {
      this.inReplyTo = inReplyTo;
      return this;
    }

    public Builder references(@Nullable String references) {
      this.references = references;
      return this;
    }

    public Builder attach(List<String> attach) {
      this.attach = attach;
      return this;
    }

    public Builder clear(List<String> clear) {
      this.clear = clear;
      return this;
    }

    public Letter build() {
      return new Letter(this);
    }
  }
}
