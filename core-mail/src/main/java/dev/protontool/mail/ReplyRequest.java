package dev.protontool.mail;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An answer to a message.
 *
 * @param all also to its other recipients
 * @param quote put its text below the answer, as is usual
 * @param subject in place of its own with Re: before it
 */
public record ReplyRequest(
    MessageRef original,
    String body,
    boolean all,
    boolean quote,
    @Nullable String subject,
    @Nullable String fromAddress,
    List<String> attach,
    Format format,
    List<String> attachFrom) {
  public ReplyRequest {
    attachFrom = List.copyOf(attachFrom);
    attach = List.copyOf(attach);
  }

  /** In plain text, and with no received files. */
  public ReplyRequest(
      MessageRef original,
      String body,
      boolean all,
      boolean quote,
      @Nullable String subject,
      @Nullable String fromAddress,
      List<String> attach) {
    this(original, body, all, quote, subject, fromAddress, attach, Format.PLAIN, List.of());
  }

  public static Builder of(MessageRef original, String body) {
    return new Builder(original, body);
  }

  /** Collects the parts of a {@link ReplyRequest}. */
  public static final class Builder {
    private final MessageRef original;
    private final String body;
    private boolean all;
    private boolean quote = true;
    private @Nullable String subject;
    private @Nullable String fromAddress;
    private List<String> attach = List.of();

    private Format format = Format.PLAIN;
    private List<String> attachFrom = List.of();

    private Builder(MessageRef original, String body) {
      this.original = original;
      this.body = body;
    }

    public Builder all(boolean all) {
      this.all = all;
      return this;
    }

    public Builder quote(boolean quote) {
      this.quote = quote;
      return this;
    }

    public Builder subject(@Nullable String subject) {
      this.subject = subject;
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

    /** As in {@link Letter}. */
    public Builder attachFrom(List<String> attachFrom) {
      this.attachFrom = attachFrom;
      return this;
    }

    public ReplyRequest build() {
      return new ReplyRequest(
          original, body, all, quote, subject, fromAddress, attach, format, attachFrom);
    }
  }
}
