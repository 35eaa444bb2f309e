package dev.protontool.mail.internal.view;

import dev.protontool.mail.Folder;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.safety.Address;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the rows of a result, with flags as they are now. A message that has gone gets none. */
public record Rows(
    MailView view, Contents contents, Function<List<MailItem>, Map<Copy, String>> cautions) {
  private static final int MOST_RECIPIENTS_IN_A_LIST = 10;
  private static final int MOST_RECIPIENTS = 50;
  private static final int BYTES_PER_HEADER = 2000;

  /** Rows that nobody judges a sender by. */
  public Rows(MailView view, Contents contents) {
    this(view, contents, messages -> Map.of());
  }

  /** As many addresses of one header as a message is shown with. */
  public static List<Address> some(List<Address> addresses) {
    return Fitting.within(
        BYTES_PER_HEADER,
        addresses.subList(0, Math.min(addresses.size(), MOST_RECIPIENTS)),
        Address::toString);
  }

  public List<Row> listed(List<MailItem> messages) {
    return rows(messages, message -> List.of());
  }

  /** The rows of those that are still there, in the same order. */
  public List<Row> of(List<MessageRef> refs) {
    return listed(
        refs.stream()
            .collect(
                Collectors.groupingBy(MessageRef::folder, LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(
                alike ->
                    new MessageRefs(
                        alike.get(0).folder(),
                        alike.stream().map(MessageRef::uid).toList(),
                        alike.get(0).uidvalidity()))
            .flatMap(some -> view.select(some).found().stream())
            .toList());
  }

  /** Rows that also say where else each message is. */
  public List<Row> located(List<MailItem> messages, Timeline everywhere) {
    List<Copy> elsewhere =
        messages.stream().flatMap(message -> otherTwins(message, everywhere)).distinct().toList();
    Map<Copy, MailItem> twins =
        contents.describe(elsewhere).stream()
            .collect(Collectors.toMap(MailItem::copy, Function.identity()));
    return rows(
        messages,
        message ->
            otherTwins(message, everywhere)
                .filter(twin -> twins.containsKey(twin) && twins.get(twin).isSameMessageAs(message))
                .map(twin -> twin.mailbox().name())
                .distinct()
                .toList());
  }

  /** The row of a message that is being read. */
  public Row whole(MailItem message) {
    return whole(message, message.envelope().documentNames(), null);
  }

  public Row whole(MailItem message, List<String> documents, @Nullable String caution) {
    return Optional.ofNullable(contents.flags(List.of(message.copy())).get(message.copy()))
        .map(flags -> row(message, flags, documents, caution, List.of(), MOST_RECIPIENTS))
        .orElseThrow(() -> contents.unavailable(message.copy()));
  }

  /** Those of the copies that are still there and are no draft. */
  public Set<Copy> notDrafts(List<Copy> copies) {
    Map<Copy, Set<String>> flags = contents.flags(copies);
    flags.entrySet().removeIf(entry -> isDraft(entry.getKey(), entry.getValue()));
    return flags.keySet();
  }

  private static boolean isDraft(Copy copy, Set<String> flags) {
    return flags.contains("\\DRAFT") || copy.mailbox().role() == Folder.Role.DRAFTS;
  }

  private static Stream<Copy> otherTwins(MailItem message, Timeline everywhere) {
    Mailbox own = message.copy().mailbox();
    return everywhere.twins(message.copy()).stream()
        .filter(twin -> !twin.mailbox().isView() && !twin.mailbox().equals(own));
  }

  private List<Row> rows(List<MailItem> messages, Function<MailItem, List<String>> alsoIn) {
    Map<Copy, Set<String>> flags = contents.flags(messages.stream().map(MailItem::copy).toList());
    Map<Copy, String> found = cautions.apply(messages);
    return messages.stream()
        .flatMap(
            message ->
                Stream.ofNullable(flags.get(message.copy()))
                    .map(
                        now ->
                            row(
                                message,
                                now,
                                message.envelope().documentNames(),
                                found.get(message.copy()),
                                alsoIn.apply(message),
                                MOST_RECIPIENTS_IN_A_LIST)))
        .toList();
  }

  private Row row(
      MailItem message,
      Set<String> flags,
      List<String> documents,
      @Nullable String caution,
      List<String> alsoIn,
      int mostRecipients) {
    Envelope envelope = message.envelope();
    List<Address> to = envelope.to().addresses();
    int shown = Math.min(some(to).size(), mostRecipients);
    List<String> named = Fitting.within(BYTES_PER_HEADER, documents, name -> name);
    return new Row(
        view.ref(message),
        view.localTime(message.copy().arrival()),
        envelope.from().addresses().stream().findFirst().orElse(null),
        to.subList(0, shown),
        to.size() - shown,
        envelope.subject(),
        caution,
        !flags.contains("\\SEEN"),
        flags.contains("\\FLAGGED"),
        flags.contains("\\ANSWERED"),
        isDraft(message.copy(), flags),
        null,
        named,
        documents.size() - named.size(),
        alsoIn,
        List.of(),
        null,
        null,
        null);
  }

  /** The same row, with what was read of the message. */
  public static Row withContent(
      Row row,
      @Nullable Long size,
      List<String> matchedIn,
      @Nullable String list,
      @Nullable String snippet,
      @Nullable String body) {
    return new Row(
        row.ref(),
        row.date(),
        row.from(),
        row.to(),
        row.moreTo(),
        row.subject(),
        row.caution(),
        row.unread(),
        row.flagged(),
        row.answered(),
        row.draft(),
        size,
        row.documents(),
        row.moreDocuments(),
        row.alsoIn(),
        matchedIn,
        list,
        snippet,
        body);
  }
}
