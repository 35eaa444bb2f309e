package dev.protontool.mail.internal.later;

import dev.protontool.mail.Folder;
import dev.protontool.mail.Preview;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.mail.internal.later.orders.Task;
import dev.protontool.mail.internal.query.Searcher;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.Json;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.shared.text.Legible;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What a rule would have matched in the last {@code days}, for whoever decides on it.
 *
 * @param complete false if time ran out, or some mail could not be read
 */
record RuleTrial(Task.Rule rule, int days, List<MailItem> matches, boolean complete, Rows rows) {
  private static final int MOST_SENDERS = 8;
  private static final int MOST_ROWS = 8;
  private static final int BYTES_OF_ROWS = 5000;

  /** Mail that is in Trash now came to the inbox first. Spam, sent mail and drafts did not. */
  static RuleTrial of(Task.Rule rule, int days, Searcher everywhere, Rows rows) {
    everywhere.requireFitForRule();
    Set<Folder.Role> passedBy = EnumSet.of(Folder.Role.SPAM, Folder.Role.SENT, Folder.Role.DRAFTS);
    Searcher.Sorted sorted =
        everywhere.sortForRule(copy -> !passedBy.contains(copy.mailbox().role()));
    return new RuleTrial(rule, days, sorted.matches(), sorted.undecided().isEmpty(), rows);
  }

  static Proposal head(Task.Rule rule) {
    return Proposal.of("From now on, file new mail by this rule?")
        .who("Mail that matches", rule.query())
        .who("What it does", rule.inWords());
  }

  Preview preview() {
    List<Row> sample = Fitting.within(BYTES_OF_ROWS, rows.listed(newest()), Json::of);
    return OrderAction.previewOf(
        "for new mail that matches %s: %s".formatted(rule.query(), rule.inWords()),
        sample,
        matches.size() - sample.size(),
        List.of(
            "In the last %s days it would have matched %s. They are not changed."
                .formatted(days, count())));
  }

  Proposal proposal() {
    Proposal shown = head(rule).who("In the last " + days + " days it would have matched", count());
    Map<String, Long> senders =
        matches.stream()
            .collect(
                Collectors.groupingBy(RuleTrial::senderOf, TreeMap::new, Collectors.counting()));
    for (Map.Entry<String, Long> sender :
        senders.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .limit(MOST_SENDERS)
            .toList()) {
      shown = shown.fact(sender.getValue() + " from", Legible.cut(sender.getKey(), 100));
    }
    for (MailItem message : newest()) {
      shown =
          shown.fact(
              rows.view().localTime(message.copy().arrival()).toLocalDate().toString(),
              Legible.cut(message.envelope().subject(), 100));
    }
    int unnamed = senders.size() - MOST_SENDERS;
    return shown.folded("And", unnamed > 0 ? unnamed + " more senders" : "");
  }

  private List<MailItem> newest() {
    return matches.stream().limit(MOST_ROWS).toList();
  }

  private String count() {
    return (complete ? "" : "at least ")
        + matches.size()
        + (matches.size() == 1 ? " message" : " messages");
  }

  private static String senderOf(MailItem message) {
    return message.envelope().from().addresses().stream()
        .map(sender -> sender.address().toLowerCase(Locale.ROOT))
        .findFirst()
        .orElse("nobody");
  }
}
