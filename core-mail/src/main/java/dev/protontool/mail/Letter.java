package dev.protontool.mail;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A new message, or the fields of a draft to change: there, what is null or empty stays as it is.
 * Each address entry may hold several, as a header would: {@code Sam <sam@x.example>,
 * ada@y.example}.
 *
 * @param references message IDs, separated by spaces
 * @param attach paths inside PROTON_ATTACH_SOURCE_DIRS, added to those that a draft has; an entry
 *     that names no file may hold several, separated by commas
 * @param attachFrom received files to attach: {@code FOLDER/UID/FILENAME}, or {@code FOLDER/UID}
 *     for all of a message's documents
 * @param edits changes to a draft's words, which leave the rest as it is
 * @param clear the fields of a draft to empty first: to, cc, bcc, subject, body or attach
 */
public record Letter(
    List<String> to,
    List<String> cc,
    List<String> bcc,
    @Nullable String subject,
    @Nullable String body,
    @Nullable String fromAddress,
    @Nullable String inReplyTo,
    @Nullable String references,
    List<String> attach,
    List<String> clear,
    Format format,
    List<String> attachFrom,
    List<Edit> edits) {
  public Letter {
    attachFrom = List.copyOf(attachFrom);
    edits = List.copyOf(edits);
    to = List.copyOf(to);
    cc = List.copyOf(cc);
    bcc = List.copyOf(bcc);
    attach = List.copyOf(attach);
    clear = List.copyOf(clear);
  }

  public static Builder builder() {
    return new Builder();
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
      return new Letter(
          to,
          cc,
          bcc,
          subject,
          body,
          fromAddress,
          inReplyTo,
          references,
          attach,
          clear,
          format,
          attachFrom,
          edits);
    }
  }
}
