package dev.protontool.mail.internal.later;

import dev.protontool.mail.Folder;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.later.orders.Identity;
import dev.protontool.mail.internal.later.orders.Order;
import dev.protontool.mail.internal.later.orders.Task;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the messages that orders are about, for a list of them. */
public record OrderedMail(MailView view, Rows rows, Tracker tracker, Duties duties) {
  /** The first rows, and a {@code remark} if what the order is waiting for has gone. */
  record Shown(List<Row> rows, String remark) {}

  Shown of(Order order, int most) {
    List<MailItem> messages = messagesOf(order);
    String remark = "";
    if (order.stands() && order.task() instanceof Task.Snooze snooze) {
      int gone = snooze.messages().size() - messages.size();
      remark =
          gone <= 0
              ? ""
              : "Not in %s now, and so left alone: %s of them.".formatted(snooze.folder(), gone);
    } else if (order.stands() && order.task() instanceof Task.Send && messages.isEmpty()) {
      remark = "Its draft has been edited or deleted, so it will be held.";
    }
    return new Shown(rows.listed(messages.stream().limit(most).toList()), remark);
  }

  /** How many messages lie in the snoozes' folder with no order to wake them. */
  int strays(List<Order> orders) {
    List<Task.Snooze> all = new ArrayList<>();
    Set<Identity> expected = new HashSet<>();
    for (Order order : orders) {
      if (order.task() instanceof Task.Snooze snooze) {
        all.add(snooze);
        expected.addAll(order.stands() ? Snoozes.identities(snooze) : List.of());
      }
    }
    return all.stream()
        .findFirst()
        .flatMap(snooze -> view.folders().exactly(snooze.folder()))
        .map(
            folder ->
                view.of(folder).candidates().size() - tracker.in(folder, expected).found().size())
        .orElse(0);
  }

  private List<MailItem> messagesOf(Order order) {
    Task task = order.task();
    if (task instanceof Task.Snooze snooze) {
      return order.stands()
          ? messages(duties.snoozes().asleep(snooze))
          : in(view.folders().withRole(Folder.Role.INBOX), Snoozes.identities(snooze));
    }
    if (task instanceof Task.Send send) {
      return in(view.folders().withRole(Folder.Role.DRAFTS), List.of(send.draft().identity()));
    }
    if (task instanceof Task.Rule rule) {
      return in(
          rule.folder().isEmpty()
              ? view.folders().withRole(Folder.Role.INBOX)
              : view.folders().exactly(rule.folder()),
          rule.latest());
    }
    return view.folders().withRole(Folder.Role.SENT).stream()
        .flatMap(sent -> duties.reminders().sentMail(order, view.of(sent)).stream())
        .toList();
  }

  private List<MailItem> in(Optional<Mailbox> folder, List<Identity> wanted) {
    return folder.isEmpty() || wanted.isEmpty()
        ? List.of()
        : messages(tracker.in(folder.get(), wanted).found());
  }

  private static List<MailItem> messages(List<Tracker.Found> found) {
    return found.stream().map(Tracker.Found::message).toList();
  }
}
