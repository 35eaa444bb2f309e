package dev.protontool.mail.internal.changes.planning;

import dev.protontool.mail.Failure;
import dev.protontool.mail.Search;
import dev.protontool.mail.internal.changes.Failures;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.query.Selected;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.Selection;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The messages that a change is for, however they were selected.
 *
 * @param missing those that were named and cannot be had
 * @param query what found them; empty if they were named one by one
 * @param searched the folders that the query asks for by name
 * @param doubts what looks mistyped in the query
 */
public record Chosen(
    List<MailItem> messages,
    List<Failure> missing,
    String query,
    Set<Mailbox> searched,
    List<String> doubts) {
  public static Chosen these(List<MailItem> messages) {
    return new Chosen(messages, List.of(), "", Set.of(), List.of());
  }

  public static Chosen named(Selection selection) {
    List<MailItem> messages = new ArrayList<>();
    List<Failure> missing = new ArrayList<>();
    for (long uid : selection.uids()) {
      try {
        messages.add(selection.get(uid));
      } catch (ToolException e) {
        missing.add(Failures.of(uid, e));
      }
    }
    return new Chosen(messages, missing, "", Set.of(), List.of());
  }

  public static Chosen found(Search search, Selected matches) {
    return new Chosen(
        matches.messages(), List.of(), inWords(search), matches.named(), matches.warnings());
  }

  boolean byQuery() {
    return !query.isEmpty();
  }

  /** As one query, so that a person sees every condition. */
  private static String inWords(Search search) {
    String words =
        Stream.of(
                term("", search.query()),
                term("", search.text()),
                term("from:", search.from()),
                term("to:", search.to()),
                term("subject:", search.subject()),
                term("after:", search.since()),
                term("before:", search.before()),
                search.unreadOnly() ? "is:unread" : "",
                search.flaggedOnly() ? "is:starred" : "",
                search.hasAttachment() ? "has:attachment" : "",
                search.allFolders() ? "in:anywhere" : term("in:", search.folder()))
            .filter(term -> !term.isEmpty())
            .collect(Collectors.joining(" "));
    return words.isEmpty() ? "all mail" : words;
  }

  private static String term(String operator, @Nullable Object value) {
    return value == null ? "" : operator + value;
  }
}
