package dev.protontool.mail.internal.documents.reader;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import org.jspecify.annotations.Nullable;

/** A file to be read, with the limits on what may come of it. */
public final class Source {
  public final byte[] bytes;
  public final @Nullable String charset;
  public final int firstPage;
  public final int maxPages;
  public final long maxImageBytes;

  public Source(
      byte[] bytes, @Nullable String charset, int firstPage, int maxPages, long maxImageBytes) {
    this.bytes = bytes;
    this.charset = charset;
    this.firstPage = firstPage;
    this.maxPages = maxPages;
    this.maxImageBytes = maxImageBytes;
  }

  public void requireFirstPageWithin(int pages) {
    if (firstPage < 1 || firstPage > pages) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT,
          pages == 1
              ? "This file has only one page. Leave out page, and use offset for more text."
              : "page must be from 1 to %d, the number of pages in this file.".formatted(pages));
    }
  }
}
