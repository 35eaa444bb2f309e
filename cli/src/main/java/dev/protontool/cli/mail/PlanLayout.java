package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Table;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.Plan;

/** What a plan would do. */
final class PlanLayout {
  private PlanLayout() {}

  static void print(Plan plan, Terminal terminal) {
    terminal.heading("Plan: " + plan.action());
    terminal.line(
        "Messages: %s, from %s to %s.".formatted(plan.total(), plan.oldest(), plan.newest()));
    new Table<>(plan.topSenders())
        .number("Mail", Plan.Sender::count)
        .exact("From", Plan.Sender::address)
        .print(terminal);
    terminal.line("Such as:");
    RowLayout.table(plan.sample(), terminal);
    plan.warnings().forEach(terminal::line);
  }
}
