package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Margin;
import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.Ordered;
import dev.protontool.mail.PendingList;
import dev.protontool.mail.Row;
import dev.protontool.mail.StandingOrder;
import dev.protontool.mail.Timed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Work that was ordered for later. */
final class LaterLayout {
  private final Output output;
  private final Terminal terminal;

  LaterLayout(Output output) {
    this.output = output;
    this.terminal = output.terminal();
  }

  void ordered(Ordered order) {
    terminal.line(
        order.cancelled()
            ? "The %s is cancelled.".formatted(order.kind())
            : order.when() == null
                ? "The rule acts on mail that arrives from now on."
                : "Snoozed until %s.".formatted(order.when()));
    remark(order.notes());
    if (!order.cancelled()) {
      suggestCancel(order.id());
    }
  }

  void timed(Timed mail, List<String> to, List<String> notes) {
    String recipients = String.join(", ", to);
    terminal.line(
        mail.sendWhen() == null
            ? "Sent to %s.".formatted(recipients)
            : "It waits in Drafts, and goes to %s on %s.".formatted(recipients, mail.sendWhen()));
    if (mail.remindWhen() != null) {
      terminal.line("If there is no answer, you are reminded on %s.".formatted(mail.remindWhen()));
    }
    notes.forEach(terminal::line);
    suggestCancel(mail.id());
  }

  void list(PendingList list) {
    if (list.pending().isEmpty()) {
      terminal.line("Nothing is pending.");
    }
    list.pending().forEach(this::entry);
    if (list.nextOffset() != null) {
      output.suggest("For more: proton-tool mail pending --offset " + list.nextOffset());
    }
    list.finished().forEach(this::entry);
    if (list.lastRun() != null) {
      terminal.note("The work last ran at %s.".formatted(RowLayout.time(list.lastRun())));
    }
    remark(list.notes());
  }

  private void entry(StandingOrder order) {
    terminal.heading("%s  %s, %s".formatted(order.id(), order.kind(), order.state()));
    field("When:", order.when());
    field("To:", String.join(", ", order.recipients()));
    field("Query:", order.query());
    field("Does:", order.does());
    field("Why:", order.why());
    if (order.kind() == StandingOrder.Kind.RULE) {
      field("Filed:", Integer.toString(order.total()));
    }
    for (Row row : order.messages()) {
      field("Mail:", (row.from() == null ? "" : row.from().address() + ", ") + row.subject());
    }
    if (order.kind() == StandingOrder.Kind.SNOOZE && order.total() > 1) {
      field("In all:", order.total() + " messages");
    }
    for (StandingOrder.Run run : order.runs()) {
      field(
          "Ran:",
          "%s, on %s; undo ID %s"
              .formatted(RowLayout.time(run.time()), run.messages(), run.undoId()));
    }
    terminal.blankLine();
  }

  private void field(String label, @Nullable String value) {
    if (value != null && !value.isEmpty()) {
      new Margin(terminal).field("  %-8s".formatted(label), value);
    }
  }

  /** Whoever watches the demo has no service to install. */
  private void remark(List<String> notes) {
    if (output.audience() == Output.Audience.PERSON) {
      notes.forEach(terminal::note);
    }
  }

  private void suggestCancel(String id) {
    output.suggest("To cancel it: proton-tool mail cancel " + id);
  }
}
