package dev.protontool.mail;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A message to pass on with its attachments. Addresses and files are given as in {@link Letter}.
 */
public final class ForwardRequest {
  private final MessageRef original;
  private final List<String> to;
  private final List<String> cc;
  private final @Nullable String note;
  private final @Nullable String fromAddress;
  private final List<String> attach;
  private final Format format;
  private final List<String> attachFrom;
  private final boolean asAttachment;

  private ForwardRequest(Builder given) {
    original = given.original;
    to = List.copyOf(given.to);
    cc = List.copyOf(given.cc);
    note = given.note;
    fromAddress = given.fromAddress;
    attach = List.copyOf(given.attach);
    format = given.format;
    attachFrom = List.copyOf(given.attachFrom);
    asAttachment = given.asAttachment;
  }

  public static Builder of(MessageRef original, List<String> to) {
    return new Builder(original, to);
  }

  public MessageRef original() {
    return original;
  }

  public List<String> to() {
    return to;
  }

  public List<String> cc() {
    return cc;
  }

  /** Goes above it. */
  public @Nullable String note() {
    return note;
  }

  public @Nullable String fromAddress() {
    return fromAddress;
  }

  public List<String> attach() {
    return attach;
  }

  public Format format() {
    return format;
  }

  public List<String> attachFrom() {
    return attachFrom;
  }

  /** Attach the message itself, in place of its text and files. */
  public boolean asAttachment() {
    return asAttachment;
  }

  /** Collects the parts of a {@link ForwardRequest}. */
  public static final class Builder {
    private final MessageRef original;
    private final List<String> to;
    private List<String> cc = List.of();
    private @Nullable String note;
    private @Nullable String fromAddress;
    private List<String> attach = List.of();

    private Format format = Format.PLAIN;
    private List<String> attachFrom = List.of();
    private boolean asAttachment;

    private Builder(MessageRef original, List<String> to) {
      this.original = original;
      this.to = to;
    }

    public Builder cc(List<String> cc) {
      this.cc = cc;
      return this;
    }

    public Builder note(@Nullable String note) {
      this.note = note;
      return this;
    }

    public Builder fromAddress(@Nullable String fromAddress) {
      this.fromAddress = fromAddress;
      return this;
    }

    public Builder attach(List<String> attach) {
      this.attach = attach;
      return this;
    }

    public Builder format(Format format) {
      this.format = format;
      return this;
    }

    public Builder attachFrom(List<String> attachFrom) {
      this.attachFrom = attachFrom;
      return this;
    }

    public Builder asAttachment(boolean asAttachment) {
      this.asAttachment = asAttachment;
      return this;
    }

    public ForwardRequest build() {
      return new ForwardRequest(this);
    }
  }
}
