package dev.protontool.mail.internal.documents.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.mime.Addresses;
import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.Enclosed;
import dev.protontool.mail.internal.mime.Poi;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.mime.Visible;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.safety.Address;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.poi.hmef.attribute.MAPIRtfAttribute;
import org.apache.poi.hsmf.MAPIMessage;
import org.apache.poi.hsmf.datatypes.AttachmentChunks;
import org.apache.poi.hsmf.datatypes.ByteChunk;
import org.apache.poi.hsmf.datatypes.Chunks;
import org.apache.poi.hsmf.datatypes.MAPIProperty;
import org.apache.poi.hsmf.datatypes.RecipientChunks;
import org.apache.poi.hsmf.datatypes.StringChunk;
import org.apache.poi.hsmf.datatypes.Types;
import org.apache.poi.hsmf.exceptions.ChunkNotFoundException;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.EntryUtils;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.jspecify.annotations.Nullable;

/** A message that Outlook has saved as a msg file. */
public final class OutlookFiles {
  private static final int SENDER_SMTP_ADDRESS = 0x5D01;
  private static final int REPRESENTED_SMTP_ADDRESS = 0x5D02;

  private OutlookFiles() {}

  public static Extracted read(DirectoryNode root) throws IOException {
    MAPIMessage message = opened(root);
    Chunks main = message.getMainChunks();
    Map<String, List<?>> headers = new LinkedHashMap<>();
    MsgProperties properties = new MsgProperties(message);
    headers.put("From", List.of(senderOf(properties)));
    headers.put("To", recipients(main.getDisplayToChunk(), message));
    headers.put("Cc", recipients(main.getDisplayCCChunk(), message));
    headers.put("Date", dateOf(message).stream().toList());
    headers.put("Subject", List.of(textOf(main.getSubjectChunk())));
    headers.put(
        "Attachments", Stream.of(message.getAttachmentFiles()).map(OutlookFiles::nameOf).toList());
    return MailFiles.shown(headers, properties.around(bodyOf(main)));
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

  /** Within Exchange the usual property holds a place in its directory, which is no address. */
  private static Address senderOf(MsgProperties properties) {
    Chunks main = properties.message().getMainChunks();
    String usual = textOf(main.getEmailFromChunk());
    String name = textOf(main.getDisplayFromChunk());
    boolean forSelf =
        name.isEmpty() || name.equals(properties.text(MAPIProperty.SENT_REPRESENTING_NAME.id));
    Stream<String> stored =
        Stream.of(
            usual,
            properties.text(SENDER_SMTP_ADDRESS),
            forSelf ? properties.text(REPRESENTED_SMTP_ADDRESS) : "");
    Stream<String> inHeader =
        Addresses.parse(
                new RawMessage(textOf(main.getMessageHeaders()).getBytes(UTF_8))
                    .headers()
                    .wireValue("From"))
            .stream()
            .map(Address::address);
    Stream<String> asRecipient =
        Stream.of(properties.message().getRecipientDetailsChunks())
            .filter(
                one ->
                    !usual.isEmpty()
                        && usual.equalsIgnoreCase(textOf(one.getRecipientEmailChunk())))
            .map(one -> textOf(one.getRecipientSMTPChunk()));
    return new Address(
        name,
        Stream.of(stored, inHeader, asRecipient)
            .flatMap(found -> found)
            .filter(OutlookFiles::isAddress)
            .findFirst()
            .orElse(""));
  }

  /** The line has only names. Their addresses are in a table of all recipients. */
  private static List<?> recipients(@Nullable StringChunk line, MAPIMessage message) {
    Map<String, List<String>> addresses = new HashMap<>();
    for (RecipientChunks one : message.getRecipientDetailsChunks()) {
      addresses
          .computeIfAbsent(textOf(one.getRecipientDisplayNameChunk()), unused -> new ArrayList<>())
          .add(
              Stream.of(one.getRecipientSMTPChunk(), one.getRecipientEmailChunk())
                  .map(OutlookFiles::textOf)
                  .filter(OutlookFiles::isAddress)
                  .findFirst()
                  .orElse(""));
    }
    return Stream.of(textOf(line).split(";", -1))
        .map(String::strip)
        .map(
            name -> {
              // Of two with one name, nothing here says which is meant.
              List<String> found = addresses.getOrDefault(name, List.of());
              return found.size() != 1 || name.contains(found.get(0))
                  ? name
                  : new Address(name, found.get(0));
            })
        .toList();
  }

  private static boolean isAddress(String text) {
    return text.contains("@") && !text.startsWith("/");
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
        // Unlike POI's bare decompressor, this stops at the length that the data gives.
        : BodyText.ofRtf(
            new MAPIRtfAttribute(MAPIProperty.RTF_COMPRESSED, Types.BINARY.getId(), rtf.getValue())
                .getData());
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

  static String textOf(@Nullable StringChunk chunk) {
    return chunk == null ? "" : Objects.toString(chunk.getValue(), "").replace("\0", "");
  }
}
