package dev.protontool.mail.internal.reading.events;

import dev.protontool.mail.internal.documents.calendar.Moment;
import dev.protontool.mail.internal.documents.calendar.Notice;
import dev.protontool.mail.internal.documents.calendar.Schedule;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.intake.AddressSpellings;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;

/** A notice, and the message that brought it. */
record Version(MailItem message, Notice notice) {
  /** What all the versions of one event share. Anyone can copy a UID, so its organiser is part. */
  record EventId(String uid, String organiser) {}

  EventId eventId() {
    Address organiser = notice.organiser();
    return new EventId(
        notice.uid().isEmpty() ? message.key() + notice.title() : notice.uid(),
        organiser == null ? sender() : AddressSpellings.withTag(organiser.address()));
  }

  static String senderOf(MailItem message) {
    return message.envelope().from().addresses().stream()
        .map(from -> AddressSpellings.withTag(from.address()))
        .findFirst()
        .orElse("");
  }

  String sender() {
    return senderOf(message);
  }

  /** Empty for the whole event. */
  Optional<Instant> occurrence() {
    return Optional.ofNullable(notice.occurrence()).map(Moment::key);
  }

  boolean cancels() {
    return notice.kind() == Notice.Kind.CANCELLATION;
  }

  int sequence() {
    return Objects.requireNonNullElse(notice.sequence(), 0);
  }

  Instant written() {
    return Objects.requireNonNullElse(
        notice.stamp(), Instant.ofEpochSecond(message.copy().arrival()));
  }

  /**
   * Of one event or occurrence, by RFC 5546, whichever came first. A second copy replaces nothing.
   */
  boolean replaces(Version other) {
    // Some programs leave the number off a cancellation.
    if (sequence() != other.sequence()
        && !isUnnumberedCancellation()
        && !other.isUnnumberedCancellation()) {
      return sequence() > other.sequence();
    }
    if (!written().equals(other.written())) {
      return written().isAfter(other.written());
    }
    if (cancels() != other.cancels()) {
      return cancels();
    }
    return message.copy().arrival() > other.message.copy().arrival()
        && !time().equals(other.time());
  }

  private boolean isUnnumberedCancellation() {
    return cancels() && notice.sequence() == null;
  }

  private Optional<Schedule.Span> time() {
    return Optional.ofNullable(notice.schedule()).map(Schedule::first);
  }
}
