package dev.protontool.mail.internal.mime;

import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.rtf.Rtf;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.poi.hmef.HMEFMessage;
import org.apache.poi.hmef.attribute.MAPIAttribute;
import org.apache.poi.hmef.attribute.MAPIStringAttribute;
import org.apache.poi.hmef.attribute.TNEFAttribute;
import org.apache.poi.hmef.attribute.TNEFProperty;
import org.apache.poi.hsmf.datatypes.MAPIProperty;

/** Outlook's winmail.dat. */
public final class Tnef {
  /** An attached message starts with the identifier of its interface. */
  private static final int GUID_BYTES = 16;

  private final HMEFMessage message;

  public Tnef(byte[] bytes) {
    Poi.silence();
    try {
      message = new HMEFMessage(new ByteArrayInputStream(bytes));
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This winmail.dat is damaged. Ask the sender for another copy.",
          e);
    }
  }

  public List<Enclosed> files() {
    return message.getAttachments().stream().map(Tnef::file).toList();
  }

  PlainText body() {
    MAPIAttribute html = message.getMessageMAPIAttribute(MAPIProperty.BODY_HTML);
    MAPIAttribute rtf = message.getMessageMAPIAttribute(MAPIProperty.RTF_COMPRESSED);
    if (html != null || rtf != null) {
      return BodyText.ofHtml(
          html != null ? textOf(html) : Rtf.asHtml(Objects.requireNonNull(rtf).getData()));
    }
    MAPIAttribute plain = message.getMessageMAPIAttribute(MAPIProperty.BODY);
    TNEFAttribute old = message.getMessageAttribute(TNEFProperty.ID_BODY);
    return Visible.of(
        plain != null
            ? textOf(plain)
            : old == null ? "" : Charsets.decode(old.getData(), null).replace("\0", ""));
  }

  private static String textOf(MAPIAttribute attribute) {
    return attribute instanceof MAPIStringAttribute text
        ? text.getDataString()
        : BodyText.decodeHtml(attribute.getData(), null);
  }

  private static Enclosed file(org.apache.poi.hmef.Attachment attachment) {
    String name =
        Objects.toString(
            attachment.getLongFilename(), Objects.toString(attachment.getFilename(), ""));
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
