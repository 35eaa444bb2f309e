package dev.protontool.mail.internal.later;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Ordered;
import dev.protontool.mail.Posted;
import dev.protontool.mail.Timed;
import dev.protontool.mail.internal.arguments.Times;
import dev.protontool.mail.internal.later.orders.Order;
import dev.protontool.safety.shared.service.ServiceRecord;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a call says of the order that it has made. */
public record Receipts(Settings settings, Clock clock) {
  Ordered of(Order order, @Nullable Changed changed) {
    return new Ordered(
        order.id(),
        order.task().kind(),
        false,
        time(order.due()),
        inWords(order.due()),
        changed,
        notes());
  }

  Posted of(String id, Schedule schedule, Posted mail) {
    return new Posted(
        mail.draft(),
        mail.sent(),
        mail.messageId(),
        mail.recipients(),
        Stream.concat(mail.notes().stream(), notes().stream()).toList(),
        mail.undoId(),
        new Timed(
            id,
            time(schedule.sendAt()),
            inWords(schedule.sendAt()),
            time(schedule.remindAt()),
            inWords(schedule.remindAt())));
  }

  boolean hasService() {
    return ServiceRecord.of(settings).exists();
  }

  List<String> notes() {
    return hasService()
        ? List.of()
        : List.of(
            "This work waits for a running proton-tool mail server, such as an open assistant's. To have it done without one, the owner can run: "
                + settings.ownerCommand("service install"));
  }

  @Nullable OffsetDateTime time(long second) {
    return second == Order.NEVER ? null : local(second);
  }

  OffsetDateTime local(long second) {
    return OffsetDateTime.ofInstant(Instant.ofEpochSecond(second), clock.getZone());
  }

  @Nullable String inWords(long second) {
    return second == Order.NEVER
        ? null
        : Times.inWords(Instant.ofEpochSecond(second), clock.getZone());
  }
}
