package dev.protontool.mail.internal.documents.mail;

import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.Enclosed;
import dev.protontool.mail.internal.mime.Poi;
import dev.protontool.mail.internal.mime.Visible;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.rtf.Rtf;
import dev.protontool.safety.Address;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.poi.hmef.CompressedRTF;
import org.apache.poi.hsmf.MAPIMessage;
import org.apache.poi.hsmf.datatypes.AttachmentChunks;
import org.apache.poi.hsmf.datatypes.ByteChunk;
import org.apache.poi.hsmf.datatypes.Chunks;
import org.apache.poi.hsmf.datatypes.StringChunk;
import org.apache.poi.hsmf.exceptions.ChunkNotFoundException;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.EntryUtils;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.jspecify.annotations.Nullable;

/** A message that Outlook has saved as a msg file. */
public final class OutlookFiles {
  private OutlookFiles() {}

  public static Extracted read(DirectoryNode root) throws IOException {
    MAPIMessage message = opened(root);
    Chunks main = message.getMainChunks();
    Map<String, List<?>> headers = new LinkedHashMap<>();
    headers.put(
        "From",
        List.of(new Address(textOf(main.getDisplayFromChunk()), textOf(main.getEmailFromChunk()))));
    headers.put("To", List.of(textOf(main.getDisplayToChunk()).split(";", -1)));
    headers.put("Cc", List.of(textOf(main.getDisplayCCChunk()).split(";", -1)));
    headers.put("Date", dateOf(message).stream().toList());
    headers.put("Subject", List.of(textOf(main.getSubjectChunk())));
    headers.put(
        "Attachments", Stream.of(message.getAttachmentFiles()).map(OutlookFiles::nameOf).toList());
    return MailFiles.shown(headers, bodyOf(main));
  }

  public static List<Enclosed> filesOf(byte[] bytes) throws IOException {
    Poi.silence();
    try (POIFSFileSystem file = new POIFSFileSystem(new ByteArrayInputStream(bytes))) {
      List<Enclosed> files = new ArrayList<>();
      for (AttachmentChunks one : opened(file.getRoot()).getAttachmentFiles()) {
        files.add(new Enclosed(nameOf(one), contentOf(one)));
      }
      return files;
    }
  }

  private static MAPIMessage opened(DirectoryNode root) throws IOException {
    MAPIMessage message = new MAPIMessage(root);
    if (message.has7BitEncodingStrings()) {
      message.guess7BitEncoding();
    }
    return message;
  }

  private static PlainText bodyOf(Chunks main) throws IOException {
    ByteChunk html = main.getHtmlBodyChunkBinary();
    if (html != null) {
      return BodyText.ofHtml(BodyText.decodeHtml(html.getValue(), null));
    }
    if (main.getHtmlBodyChunkString() != null) {
      return BodyText.ofHtml(textOf(main.getHtmlBodyChunkString()));
    }
    ByteChunk rtf = main.getRtfBodyChunk();
    return rtf == null
        ? Visible.of(textOf(main.getTextBodyChunk()))
        : BodyText.ofHtml(
            Rtf.asHtml(new CompressedRTF().decompress(new ByteArrayInputStream(rtf.getValue()))));
  }

  private static Optional<Instant> dateOf(MAPIMessage message) {
    try {
      return Optional.ofNullable(message.getMessageDate()).map(date -> date.toInstant());
    } catch (ChunkNotFoundException undated) {
      return Optional.empty();
    }
  }

  private static String nameOf(AttachmentChunks file) {
    String name =
        textOf(
            file.getAttachLongFileName() != null
                ? file.getAttachLongFileName()
                : file.getAttachFileName());
    return file.isEmbeddedMessage() && !name.endsWith(".msg")
        ? (name.isEmpty() ? "message" : name) + ".msg"
        : name;
  }

  private static byte[] contentOf(AttachmentChunks file) throws IOException {
    if (!file.isEmbeddedMessage()) {
      return file.getAttachData() == null ? new byte[0] : file.getAttachData().getValue();
    }
    try (POIFSFileSystem copy = new POIFSFileSystem()) {
      EntryUtils.copyNodes(file.getAttachmentDirectory().getDirectory(), copy.getRoot());
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      copy.writeFilesystem(bytes);
      return bytes.toByteArray();
    }
  }

  private static String textOf(@Nullable StringChunk chunk) {
    return chunk == null ? "" : Objects.toString(chunk.getValue(), "").replace("\0", "");
  }
}
