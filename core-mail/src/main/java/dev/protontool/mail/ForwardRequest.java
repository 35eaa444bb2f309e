package dev.protontool.mail;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A message to pass on with its attachments. Addresses and files are given as in {@link Letter}.
 *
 * @param note goes above it
 * @param asAttachment attach the message itself, in place of its text and files
 */
public record ForwardRequest(
    MessageRef original,
    List<String> to,
    List<String> cc,
    @Nullable String note,
    @Nullable String fromAddress,
    List<String> attach,
    Format format,
    List<String> attachFrom,
    boolean asAttachment) {
  public ForwardRequest {
    attachFrom = List.copyOf(attachFrom);
    to = List.copyOf(to);
    cc = List.copyOf(cc);
    attach = List.copyOf(attach);
  }

  /** With a note in plain text, and with no other received files. */
  public ForwardRequest(
      MessageRef original,
      List<String> to,
      List<String> cc,
      @Nullable String note,
      @Nullable String fromAddress,
      List<String> attach) {
    this(original, to, cc, note, fromAddress, attach, Format.PLAIN, List.of(), false);
  }

  public static Builder of(MessageRef original, List<String> to) {
    return new Builder(original, to);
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
      return new ForwardRequest(
          original, to, cc, note, fromAddress, attach, format, attachFrom, asAttachment);
    }
  }
}
