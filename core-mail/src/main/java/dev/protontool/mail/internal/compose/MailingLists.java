package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Failure;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.Search;
import dev.protontool.mail.UnsubscribeOptions;
import dev.protontool.mail.Unsubscribed;
import dev.protontool.mail.internal.changes.Failures;
import dev.protontool.mail.internal.mime.Origin;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Selection;
import dev.protontool.safety.Address;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the lists that some mail came from, and how each offers to be left. It sends nothing. */
public record MailingLists(
    MailView view,
    Contents contents,
    Function<MailItem, Original> originals,
    Function<Search, List<MailItem>> matches) {
  /** The header of each is read, which on Bridge loads all of it. */
  public static final int MOST_MESSAGES = 10_000;

  static final int MOST_LISTS = 50;

  public Unsubscribed of(MessageRefs refs) {
    Selection named = view.select(refs);
    List<MailItem> found = new ArrayList<>();
    List<Failure> failed = new ArrayList<>();
    for (long uid : named.uids()) {
      try {
        found.add(named.get(uid));
      } catch (ToolException e) {
        failed.add(Failures.of(uid, e));
      }
    }
    List<Unsubscribed.Entry> lists = offers(found, failed).toList();
    if (lists.isEmpty()) {
      throw new ToolException(failed.get(0).error(), failed.get(0).message());
    }
    return new Unsubscribed(lists, 0, failed);
  }

  /** Those with the most matches first. Senders who offer no way out are no lists. */
  public Unsubscribed of(Search search) {
    List<Failure> failed = new ArrayList<>();
    List<MailItem> received =
        matches.apply(search).stream().filter(message -> !view.isDraft(message.copy())).toList();
    List<Unsubscribed.Entry> lists =
        offers(received, failed)
            .filter(list -> list.mailto() != null || list.url() != null)
            .sorted(Comparator.comparingInt(Unsubscribed.Entry::messages).reversed())
            .toList();
    int shown = Math.min(MOST_LISTS, lists.size());
    return new Unsubscribed(lists.subList(0, shown), lists.size() - shown, failed);
  }

  private Stream<Unsubscribed.Entry> offers(List<MailItem> messages, List<Failure> failed) {
    Map<Copy, Origin> origins = contents.origins(messages);
    Map<List<String>, List<MailItem>> lists = new LinkedHashMap<>();
    for (MailItem message : messages) {
      Origin origin = origins.get(message.copy());
      if (origin == null) {
        failed.add(Failures.of(message.copy().uid(), contents.unavailable(message.copy())));
      } else {
        lists.computeIfAbsent(listOf(message, origin), unused -> new ArrayList<>()).add(message);
      }
    }
    return lists.entrySet().stream().map(list -> offer(list.getKey().get(0), list.getValue()));
  }

  /** A list is told by its sender's domain too, as anyone can copy another's List-Id. */
  private static List<String> listOf(MailItem message, Origin origin) {
    String sender =
        message.envelope().from().addresses().stream()
            .map(Address::address)
            .findFirst()
            .orElse("")
            .toLowerCase(Locale.ROOT);
    return List.of(
        origin.listId().isEmpty() ? sender : origin.listId(),
        sender.substring(sender.lastIndexOf('@') + 1));
  }

  private Unsubscribed.Entry offer(String list, List<MailItem> mail) {
    MailItem newest =
        Collections.max(mail, Comparator.comparingLong(message -> message.copy().arrival()));
    UnsubscribeOptions offer = Unsubscribing.options(originals.apply(newest).report());
    return new Unsubscribed.Entry(
        list,
        offer.ref(),
        mail.size(),
        offer.mailto(),
        offer.urls().stream().findFirst().orElse(null),
        offer.alias(),
        false,
        null);
  }
}
