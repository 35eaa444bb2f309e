package dev.protontool.mail.internal.index;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.calls.Call;
import dev.protontool.mail.internal.envelopes.Envelope;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.imap.Fetched;
import dev.protontool.safety.Address;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the rows of a result, with flags as they are now. A message that has gone gets none. */
public final class Rows {
  private static final int MOST_RECIPIENTS_IN_A_LIST = 10;

  private final Index index;
  private final Fetcher fetcher;
  private final Contents contents;
  private final Call call;
  private @Nullable Timeline spam;

  public Rows(Index index, Fetcher fetcher, Contents contents, Call call) {
    this.index = index;
    this.fetcher = fetcher;
    this.contents = contents;
    this.call = call;
  }

  public List<Row> listed(List<Described> messages) {
    return rows(messages, message -> List.of(), MOST_RECIPIENTS_IN_A_LIST);
  }

  /** Rows that also say where else each message is. */
  public List<Row> located(List<Described> messages, Timeline everywhere) {
    List<Copy> elsewhere =
        messages.stream().flatMap(message -> otherTwins(message, everywhere)).distinct().toList();
    Map<Copy, Described> twins =
        contents.describe(elsewhere).stream()
            .collect(Collectors.toMap(Described::copy, Function.identity()));
    return rows(
        messages,
        message ->
            otherTwins(message, everywhere)
                .filter(twin -> twins.containsKey(twin) && twins.get(twin).isSameMessageAs(message))
                .map(twin -> twin.mailbox().name())
                .distinct()
                .toList(),
        MOST_RECIPIENTS_IN_A_LIST);
  }

  /** The row of a message that is being read, with every recipient. */
  public Optional<Row> whole(Described message) {
    return rows(List.of(message), unused -> List.of(), Integer.MAX_VALUE).stream().findFirst();
  }

  /** Those of the copies that are still there and are no draft. */
  public Set<Copy> notDrafts(List<Copy> copies) {
    Map<Copy, Fetched> flags = flags(copies);
    flags.entrySet().removeIf(entry -> isDraft(entry.getKey(), entry.getValue()));
    return flags.keySet();
  }

  /** Names a message whose headers the result shows. Strangers chose those of some messages. */
  public MessageRef report(Described message) {
    MessageRef ref = message.copy().reportIn(call);
    if (message.envelope().isUnsubscribeRequest() || isInSpam(message.copy())) {
      call.vouchesForNobody(ref);
    }
    return ref;
  }

  /** All Mail, Starred and labels show spam too. */
  private boolean isInSpam(Copy copy) {
    if (copy.mailbox().isRealFolder()) {
      return copy.mailbox().role() == Role.SPAM;
    }
    if (spam == null) {
      spam = index.of(call.folders().withRole(Role.SPAM).stream().toList());
    }
    return !spam.twins(copy).isEmpty();
  }

  private static boolean isDraft(Copy copy, Fetched flags) {
    return flags.hasFlag("\\DRAFT") || copy.mailbox().role() == Role.DRAFTS;
  }

  private Map<Copy, Fetched> flags(List<Copy> copies) {
    Map<Copy, Fetched> flags = new HashMap<>();
    fetcher.fetch(copies, "FLAGS", "FLAGS", flags::put);
    return flags;
  }

  private static Stream<Copy> otherTwins(Described message, Timeline everywhere) {
    Mailbox own = message.copy().mailbox();
    return everywhere.twins(message.copy()).stream()
        .filter(twin -> !twin.mailbox().isView() && !twin.mailbox().equals(own));
  }

  private List<Row> rows(
      List<Described> messages, Function<Described, List<String>> alsoIn, int mostRecipients) {
    Map<Copy, Fetched> flags = flags(messages.stream().map(Described::copy).toList());
    return messages.stream()
        .flatMap(
            message ->
                Stream.ofNullable(flags.get(message.copy()))
                    .map(now -> row(message, now, alsoIn.apply(message), mostRecipients)))
        .toList();
  }

  private Row row(Described message, Fetched flags, List<String> alsoIn, int mostRecipients) {
    Copy copy = message.copy();
    Envelope envelope = message.envelope();
    List<Address> to = envelope.to().addresses();

    int shown = Math.min(to.size(), mostRecipients);
    return new Row(
        report(message),
        call.localTime(copy.arrival()),
        envelope.from().addresses().stream().findFirst().orElse(null),
        to.subList(0, shown),
        to.size() - shown,
        envelope.subject(),
        !flags.hasFlag("\\SEEN"),
        flags.hasFlag("\\FLAGGED"),
        isDraft(copy, flags),
        envelope.layout().documentNames(),
        alsoIn);
  }
}
