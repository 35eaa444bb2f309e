package dev.protontool.mail.internal.documents;

import dev.protontool.mail.internal.documents.mail.OutlookFiles;
import dev.protontool.mail.internal.documents.reader.Signatures;
import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.mail.internal.mime.Enclosed;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.mime.SignedData;
import dev.protontool.mail.internal.mime.Tnef;
import dev.protontool.mail.internal.mime.Wrapper;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Takes files out of the wrappers of one message, within limits that they all share. */
public final class Unpacking {
  private static final int MOST_LEVELS = 5;
  private static final int MOST_FILES = 1000;
  private static final int MOST_BYTES = 64 << 20;

  private int files;
  private long bytes;

  /** How much has been unpacked so far. */
  public long bytes() {
    return bytes;
  }

  /** The level counts from 1, for a file that is attached itself. */
  public List<Enclosed> open(Layout.File wrapper, byte[] content, int level) {
    if (level > MOST_LEVELS) {
      throw tooLarge("lies inside " + MOST_LEVELS + " other files");
    }
    List<Enclosed> inside = Worker.run(() -> membersOf(wrapper, content));
    long size = inside.stream().mapToLong(file -> file.bytes.length).sum();
    requireRoom(inside.size(), size);
    files += inside.size();
    bytes += size;
    return inside;
  }

  private List<Enclosed> membersOf(Layout.File wrapper, byte[] content) throws IOException {
    if (Wrapper.isTnef(wrapper.part())) {
      return new Tnef(content).files();
    }
    return switch (Wrapper.of(wrapper)) {
      case ENVELOPE ->
          Wrapper.holdsBody(wrapper.part())
              ? Enclosed.in(new RawMessage(SignedData.contentOf(content)))
              : List.of(new Enclosed(withoutEnding(wrapper), SignedData.contentOf(content)));
      case ARCHIVE ->
          Signatures.startsWith(content, "PK") ? unzipped(content) : gunzipped(wrapper, content);
      default ->
          Signatures.isCompound(content)
              ? OutlookFiles.filesOf(content)
              : Enclosed.in(new RawMessage(content));
    };
  }

  private List<Enclosed> gunzipped(Layout.File wrapper, byte[] content) throws IOException {
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(content))) {
      return List.of(
          new Enclosed(withoutEnding(wrapper), in.readNBytes((int) (MOST_BYTES - bytes) + 1)));
    }
  }

  private List<Enclosed> unzipped(byte[] content) throws IOException {
    requireRoom(Signatures.count(content, "PK\1\2") / 10, 0);
    try (ZipFile zip =
        ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(content)).get()) {
      List<ZipArchiveEntry> entries =
          Collections.list(zip.getEntries()).stream()
              .filter(
                  entry ->
                      !entry.isDirectory() && !entry.getName().matches("__MACOSX/.*|.*\\.DS_Store"))
              .toList();
      requireRoom(
          entries.size(),
          entries.stream().mapToLong(entry -> Math.min(entry.getSize(), MOST_BYTES + 1)).sum());
      ZipNames names = new ZipNames(entries);
      List<Enclosed> inside = new ArrayList<>();
      for (ZipArchiveEntry entry : entries) {
        Worker.stopIfAbandoned();
        if (!zip.canReadEntryData(entry)) {
          throw new ToolException(
              ErrorCode.UNSUPPORTED,
              "This archive needs a password, or is packed in a rare way. Save it, and open it in its own program.");
        }
        try (InputStream in = zip.getInputStream(entry)) {
          inside.add(new Enclosed(names.of(entry), in.readNBytes((int) entry.getSize())));
          if (in.read() >= 0) {
            throw new IOException("longer than it claims");
          }
        }
      }
      return inside;
    }
  }

  private static String withoutEnding(Layout.File wrapper) {
    return wrapper
        .name()
        .replaceFirst("(?i)\\.tgz$", ".tar")
        .replaceFirst("(?i)\\.(gz|gzip|p7m)$", "");
  }

  private void requireRoom(int moreFiles, long moreBytes) {
    if (files + moreFiles > MOST_FILES) {
      throw tooLarge("makes more than " + MOST_FILES + " files in its message");
    }
    if (bytes + moreBytes > MOST_BYTES) {
      throw tooLarge("makes its message unpack to more than " + (MOST_BYTES >> 20) + " MB");
    }
  }

  private static ToolException tooLarge(String reason) {
    return new ToolException(
        ErrorCode.TOO_LARGE, "This file " + reason + ". Save it, and open it in its own program.");
  }
}
