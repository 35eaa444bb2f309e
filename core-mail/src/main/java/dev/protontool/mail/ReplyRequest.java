package dev.protontool.mail;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An answer to a message. */
public final class ReplyRequest {
  private final MessageRef original;
  private final String body;
  private final boolean all;
  private final List<String> cc;
  private final List<String> bcc;
  private final boolean quote;
  private final @Nullable String subject;
  private final @Nullable String fromAddress;
  private final List<String> attach;
  private final Format format;
  private final List<String> attachFrom;

  private ReplyRequest(Builder given) {
    original = given.original;
    body = given.body;
    all = given.all;
    cc = List.copyOf(given.cc);
    bcc = List.copyOf(given.bcc);
    quote = given.quote;
    subject = given.subject;
    fromAddress = given.fromAddress;
    attach = List.copyOf(given.attach);
    format = given.format;
    attachFrom = List.copyOf(given.attachFrom);
  }

  public static Builder of(MessageRef original, String body) {
    return new Builder(original, body);
  }

  public MessageRef original() {
    return original;
  }

  public String body() {
    return body;
  }

  /** Also to its other recipients. */
  public boolean all() {
    return all;
  }

  /** More recipients, given as in {@link Letter}. */
  public List<String> cc() {
    return cc;
  }

  public List<String> bcc() {
    return bcc;
  }

  /** Put its text below the answer, as is usual. */
  public boolean quote() {
    return quote;
  }

  /** In place of its own with Re: before it. */
  public @Nullable String subject() {
    return subject;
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

  /** Collects the parts of a {@link ReplyRequest}. */
  public static final class Builder {
    private final MessageRef original;
    private final String body;
    private boolean all;
    private List<String> cc = List.of();
    private List<String> bcc = List.of();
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

    public Builder cc(List<String> cc) {
      this.cc = cc;
      return this;
    }

    public Builder bcc(List<String> bcc) {
      this.bcc = bcc;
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
      return new ReplyRequest(this);
    }
  }
}
