package dev.protontool.mail.internal.mime;

import org.apache.james.mime4j.stream.BodyDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * Tells Mime4j where to split, which is all that it asks of a part. Its own reading of Content-Type
 * decodes a boundary as if it were a name, in time that grows with the square of its length.
 */
record Boundary(@Nullable String text) implements BodyDescriptor {
  @Override
  public @Nullable String getBoundary() {
    return text;
  }

  @Override
  public String getMimeType() {
    return getMediaType() + "/" + getSubType();
  }

  @Override
  public String getMediaType() {
    return text == null ? "text" : "multipart";
  }

  @Override
  public String getSubType() {
    return text == null ? "plain" : "mixed";
  }

  @Override
  public @Nullable String getCharset() {
    return null;
  }

  @Override
  public String getTransferEncoding() {
    return "binary";
  }

  @Override
  public long getContentLength() {
    return -1;
  }
}
