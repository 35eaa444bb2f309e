package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.poi.hmef.HMEFMessage;
import org.apache.poi.hmef.attribute.MAPIAttribute;
import org.apache.poi.hmef.attribute.MAPIDateAttribute;
import org.apache.poi.hmef.attribute.MAPIStringAttribute;
import org.apache.poi.hmef.attribute.TNEFAttribute;
import org.apache.poi.hmef.attribute.TNEFDateAttribute;
import org.apache.poi.hmef.attribute.TNEFProperty;
import org.apache.poi.hsmf.datatypes.MAPIProperty;
import org.apache.poi.hsmf.datatypes.Types;
import org.apache.poi.util.LittleEndian;
import org.jspecify.annotations.Nullable;

/** Outlook's winmail.dat. */
public final class Tnef implements OutlookItem {
  /** An attached message starts with the identifier of its interface. */
  private static final int GUID_BYTES = 16;

  /** As POI allows for a file. Its own limit for a body or an attached message is 1 MB. */
  private static final int LONGEST_PROPERTY = 20_000_000;

  private static final int FILE_HEADER_BYTES = 6;

  /** An attribute has a level, a name and a length before its data, and a checksum after. */
  private static final int FRAME_BYTES = 11;

  private final HMEFMessage message;

  public Tnef(byte[] bytes) {
    Poi.silence();
    MAPIAttribute.setMaxRecordLength(
        Math.max(MAPIAttribute.getMaxRecordLength(), LONGEST_PROPERTY));
    try {
      message = new HMEFMessage(new ByteArrayInputStream(bytes, 0, withoutPadding(bytes)));
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This winmail.dat is damaged. Ask the sender for another copy.",
          e);
    }
  }

  public List<Enclosed> files() {
    return message.getAttachments().stream().map(this::file).toList();
  }

  PlainText body() {
    MAPIAttribute html = message.getMessageMAPIAttribute(MAPIProperty.BODY_HTML);
    MAPIAttribute rtf = message.getMessageMAPIAttribute(MAPIProperty.RTF_COMPRESSED);
    if (html != null) {
      return around(
          BodyText.ofHtml(
              html instanceof MAPIStringAttribute
                  ? textOf(html)
                  : BodyText.decodeHtml(html.getData(), null)));
    }
    return around(
        rtf != null
            ? BodyText.ofRtf(rtf.getData())
            : Visible.of(
                either(
                    text(MAPIProperty.BODY.id),
                    message.getMessageAttribute(TNEFProperty.ID_BODY))));
  }

  @Override
  public String text(int tag) {
    return textOf(property(tag).orElse(null));
  }

  @Override
  public Optional<Instant> time(int tag) {
    return property(tag)
        .map(found -> found instanceof MAPIDateAttribute time ? time.getDate().toInstant() : null);
  }

  /** POI forgets a property's set and number, which stand just after its tag. */
  @Override
  public int tagOf(int appointmentProperty) {
    byte[] name = new byte[GUID_BYTES + 8];
    APPOINTMENT.write(name, 0);
    LittleEndian.putInt(name, GUID_BYTES + 4, appointmentProperty);
    TNEFAttribute all = message.getMessageAttribute(TNEFProperty.ID_MAPIPROPERTIES);
    int at =
        all == null
            ? -1
            : new String(all.getData(), ISO_8859_1).indexOf(new String(name, ISO_8859_1), 2);
    return all == null || at < 0 ? 0 : LittleEndian.getUShort(all.getData(), at - 2);
  }

  @Override
  public String messageClass() {
    return either(
        OutlookItem.super.messageClass(),
        message.getMessageAttribute(TNEFProperty.ID_MESSAGECLASS));
  }

  @Override
  public Optional<LocalDateTime> localTime(boolean start) {
    return message.getMessageAttribute(start ? TNEFProperty.ID_DATESTART : TNEFProperty.ID_DATEEND)
            instanceof TNEFDateAttribute time
        ? Optional.of(LocalDateTime.ofInstant(time.getDate().toInstant(), ZoneOffset.UTC))
        : Optional.empty();
  }

  /** POI fails on the bytes with which a gateway fills up the file. Anything more is damage. */
  private static int withoutPadding(byte[] bytes) {
    int end = FILE_HEADER_BYTES;
    while (end + FRAME_BYTES <= bytes.length && (bytes[end] == 1 || bytes[end] == 2)) {
      end = (int) Math.min(bytes.length, end + FRAME_BYTES + LittleEndian.getUInt(bytes, end + 5));
    }
    boolean padding =
        bytes.length - end < FRAME_BYTES
            || IntStream.range(end, bytes.length)
                .allMatch(at -> "\0\r\n \u001A\u00FF".indexOf(bytes[at] & 0xFF) >= 0);
    return padding ? Math.min(end, bytes.length) : bytes.length;
  }

  private Optional<MAPIAttribute> property(int tag) {
    return message.getMessageMAPIAttributes().stream()
        .filter(one -> one.getProperty().id == tag)
        .findFirst();
  }

  private String either(String text, @Nullable TNEFAttribute older) {
    return text.isEmpty() && older != null ? decoded(older.getData()) : text;
  }

  private String textOf(@Nullable MAPIAttribute attribute) {
    if (!(attribute instanceof MAPIStringAttribute text)) {
      return "";
    }
    return text.getType() == Types.UNICODE_STRING.getId()
        ? text.getDataString()
        : decoded(text.getData());
  }

  /** POI takes every code page for the western one. */
  private String decoded(byte[] text) {
    TNEFAttribute page = message.getMessageAttribute(TNEFProperty.ID_OEMCODEPAGE);
    return Charsets.decode(
        new String(text, ISO_8859_1).replace("\0", "").getBytes(ISO_8859_1),
        page == null || page.getData().length < 4
            ? null
            : "cp" + LittleEndian.getInt(page.getData()));
  }

  private Enclosed file(org.apache.poi.hmef.Attachment attachment) {
    String name =
        either(
            textOf(attachment.getMAPIAttribute(MAPIProperty.ATTACH_LONG_FILENAME)),
            attachment.getAttribute(TNEFProperty.ID_ATTACHTITLE));
    MAPIAttribute object = attachment.getMAPIAttribute(MAPIProperty.ATTACH_DATA);
    if (object != null && object.getData().length > GUID_BYTES) {
      byte[] inner = Arrays.copyOfRange(object.getData(), GUID_BYTES, object.getData().length);
      return new Enclosed(
          name, inner[0] == 'x' ? "application/ms-tnef" : FileTypes.UNKNOWN, null, false, inner);
    }
    TNEFAttribute data = attachment.getAttribute(TNEFProperty.ID_ATTACHDATA);
    return new Enclosed(name, data == null ? new byte[0] : data.getData());
  }
}
