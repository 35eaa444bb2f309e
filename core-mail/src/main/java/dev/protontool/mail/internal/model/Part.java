package dev.protontool.mail.internal.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One node of a message's structure, without its content. A whole mailbox of them is cached, so
 * strings that repeat are shared.
 *
 * @param section the IMAP section; empty for the top multipart
 * @param type in lower case, such as {@code text/plain}
 * @param name the decoded file name, or empty
 * @param attached the sender marked it as an attachment
 * @param contentId without its brackets, or empty
 */
public record Part(
    String section,
    String type,
    @Nullable String charset,
    Encoding encoding,
    Flow flow,
    long encodedSize,
    String name,
    boolean attached,
    String contentId,
    List<Part> children) {

  /** Content-Transfer-Encoding. An unknown one is read as none. */
  public enum Encoding {
    NONE,
    BASE64,
    QUOTED_PRINTABLE,
    UUENCODE
  }

  /** How plain text marks a wrapped line (RFC 3676). */
  public enum Flow {
    FIXED,
    FLOWED,
    FLOWED_DELETING_SPACE
  }

  public boolean isMultipart() {
    return type.startsWith("multipart/");
  }

  public Stream<Part> leaves() {
    return isMultipart() ? children.stream().flatMap(Part::leaves) : Stream.of(this);
  }

  public boolean hasContentId() {
    return !contentId.isEmpty();
  }
}
