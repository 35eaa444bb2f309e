package dev.protontool.mail.internal.mime;

import dev.protontool.mail.internal.model.PlainText;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Locale;
import java.util.Optional;
import org.apache.poi.hpsf.ClassID;
import org.apache.poi.hsmf.datatypes.MAPIProperty;

/** What Outlook keeps in properties beside a body, alike in winmail.dat and in msg files. */
public interface OutlookItem {
  /** The set of the properties that {@link #tagOf} looks up. */
  ClassID APPOINTMENT = new ClassID("{00062002-0000-0000-C000-000000000046}");

  /** Empty when the item has no such property. */
  String text(int tag);

  Optional<Instant> time(int tag);

  /** Each file gives a property of an appointment a tag of its own. It is 0 if there is none. */
  int tagOf(int appointmentProperty);

  /** Such as {@code IPM.Note}. */
  default String messageClass() {
    return text(MAPIProperty.MESSAGE_CLASS.id);
  }

  /** The start or end of a meeting as older programs give it, with no time zone. */
  default Optional<LocalDateTime> localTime(boolean start) {
    return Optional.empty();
  }

  /** A meeting's times and place above the body, or a note if the item is no mail either. */
  default PlainText around(PlainText body) {
    String kind = messageClass().toLowerCase(Locale.ROOT);
    if (kind.contains("schedule") || kind.startsWith("ipm.appointment")) {
      return new PlainText(
          (Visible.of(new Meeting(this).lines(kind)).text() + "\n" + body.text()).strip(),
          body.hiddenTextRemoved(),
          body.notes());
    }
    if (kind.matches("|ipm|report\\..*|ipm\\.(note|post|stickynote|microsoft mail).*")) {
      return body;
    }
    String name =
        kind.startsWith("ipm.contact")
            ? "contact"
            : kind.startsWith("ipm.task") ? "task" : "item of an unknown kind";
    return body.noting("Not read: the fields of this Outlook " + name + ".");
  }
}
