package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Require;
import org.jspecify.annotations.Nullable;

/** What to do with each message that arrives in the inbox and matches a query. */
public final class MailRule {
  private final String query;
  private final @Nullable String toFolder;
  private final @Nullable String label;
  private final @Nullable Mark action;

  private MailRule(
      String query, @Nullable String toFolder, @Nullable String label, @Nullable Mark action) {
    Require.term("query", query);
    Require.that(!query.isBlank(), "query is empty. For every message, write in:inbox.");
    this.query = query.strip();
    this.toFolder = toFolder;
    this.label = label;
    this.action = action;
  }

  /** The query is as in {@link Search}. Add at least one of the three things to do. */
  public static MailRule matching(String query) {
    return new MailRule(query, null, null, null);
  }

  public MailRule movingTo(@Nullable String folder) {
    return new MailRule(query, folder, label, action);
  }

  public MailRule labelling(@Nullable String name) {
    return new MailRule(query, toFolder, name, action);
  }

  public MailRule marking(@Nullable Mark mark) {
    return new MailRule(query, toFolder, label, mark);
  }

  public String query() {
    return query;
  }

  public @Nullable String toFolder() {
    return toFolder;
  }

  public @Nullable String label() {
    return label;
  }

  public @Nullable Mark action() {
    return action;
  }
}
