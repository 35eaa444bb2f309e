package dev.protontool.mail;

/** A picture in a format that models accept, within the size limit. */
public final class Image {
  private final String type;
  private final byte[] bytes;

  public Image(String type, byte[] bytes) {
    this.type = type;
    this.bytes = bytes.clone();
  }

  /** The media type, such as {@code image/png}. */
  public String type() {
    return type;
  }

  public byte[] bytes() {
    return bytes.clone();
  }
}
