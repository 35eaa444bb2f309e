package dev.protontool.sandbox.internal.sending;

import dev.protontool.sandbox.internal.account.Account;
import dev.protontool.sandbox.internal.account.Flags;
import dev.protontool.sandbox.internal.account.StoredMessage;
import dev.protontool.sandbox.internal.mime.Header;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The account's messages that an outgoing one refers to. Needs the account's lock. */
final class Lineage {
  private static final Pattern ID = Pattern.compile("<[^<>\\s]+>");
  private static final String INTERNAL = "@protonmail.internalid>";

  private final Account account;
  private final List<StoredMessage> byInternalId;
  private final Optional<StoredMessage> parent;
  private final boolean forwards;

  Lineage(Account account, Header header) {
    this.account = account;
    String inReplyTo = header.get("In-Reply-To");
    List<String> ids = idsIn(header.get("References") + inReplyTo).toList();
    byInternalId =
        ids.stream()
            .filter(id -> id.endsWith(INTERNAL))
            .flatMap(id -> account.find(id.substring(1, id.length() - INTERNAL.length())).stream())
            .toList();
    parent =
        last(byInternalId.stream().filter(message -> !message.isDraft()))
            .or(
                () ->
                    last(ids.stream().filter(id -> !id.endsWith(INTERNAL)))
                        .flatMap(this::withMessageId));
    forwards = inReplyTo.isEmpty() || inReplyTo.equals(header.get("X-Forwarded-Message-Id"));
  }

  /** The Message-IDs that Proton writes as References, whatever the client wrote. */
  List<String> references() {
    if (parent.isEmpty()) {
      return List.of();
    }
    List<String> ids = new ArrayList<>();
    idsIn(account.load(parent.get()).header().get("References"))
        .filter(id -> !id.endsWith(INTERNAL))
        .forEach(ids::add);
    ids.add(parent.get().messageId());
    return ids;
  }

  /** Marks the parent, and destroys every draft that was named by its internal ID. */
  void afterSending() {
    parent.ifPresent(
        message -> account.setFlag(message, forwards ? Flags.FORWARDED : Flags.ANSWERED, true));
    byInternalId.stream().filter(StoredMessage::isDraft).forEach(account::destroy);
  }

  private Optional<StoredMessage> withMessageId(String id) {
    List<StoredMessage> holders =
        account.messages().filter(one -> !one.isDraft() && one.messageId().equals(id)).toList();
    // Bridge gives up on a message that was received twice.
    return holders.size() == 1 ? Optional.of(holders.get(0)) : Optional.empty();
  }

  private static Stream<String> idsIn(String value) {
    return ID.matcher(value).results().map(MatchResult::group);
  }

  private static <T> Optional<T> last(Stream<T> items) {
    return items.reduce((earlier, later) -> later);
  }
}
