package dev.protontool.mail.internal.filing;

import dev.protontool.mail.internal.envelopes.Envelope;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.imap.Fetched;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Timeline;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.safety.internal.files.Fingerprints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Works out which copies are one message, as surely as the server allows. */
public final class Finder {
  private static final int IDENTITY_BYTES = 16;

  private final Visit visit;

  public Finder(Visit visit) {
    this.visit = visit;
  }

  /**
   * Looks for each message in these mailboxes. One is left out if it, or any copy that might be it,
   * cannot be identified: acting on half the picture is how mail gets destroyed.
   */
  public List<Located> locate(List<Described> messages, List<Mailbox> mailboxes) {
    Timeline timeline = visit.index().of(mailboxes);
    List<Copy> all =
        messages.stream()
            .flatMap(
                message -> Stream.concat(Stream.of(message.copy()), elsewhere(message, timeline)))
            .distinct()
            .toList();
    Map<Copy, String> identities = identities(all);
    List<Located> located = new ArrayList<>();
    for (Described message : messages) {
      String identity = identities.get(message.copy());
      if (elsewhere(message, timeline).anyMatch(visit.fetcher().unreadable()::contains)) {
        visit.fetcher().unreadable().add(message.copy());
      } else if (identity != null) {
        Stream<Copy> same =
            elsewhere(message, timeline).filter(twin -> identity.equals(identities.get(twin)));
        located.add(
            new Located(
                message, identity, Stream.concat(Stream.of(message.copy()), same).toList()));
      }
    }
    return located;
  }

  /** The identity of each copy that is there and readable. */
  public Map<Copy, String> identities(List<Copy> copies) {
    Map<Copy, String> found = new HashMap<>();
    List<String> names = visit.imap().dialect().identityHeaders();
    if (names.isEmpty()) {
      visit
          .contents()
          .describe(copies)
          .forEach(message -> found.put(message.copy(), identity(message.envelope())));
      return found;
    }

    visit
        .fetcher()
        .fetch(
            copies,
            Fetched.HEADER,
            Fetched.HEADER,
            (copy, reply) -> {
              Headers headers = Headers.parse(reply.header());
              String id =
                  names.stream()
                      .map(headers::wireValue)
                      .filter(value -> !value.isEmpty())
                      .findFirst()
                      .orElseThrow();
              found.put(copy, Fingerprints.of(id, IDENTITY_BYTES));
            });
    return found;
  }

  /** Whether {@code kept} has the very bytes of {@code doomed}, and is not about to be expunged. */
  public boolean provesSurvival(Copy doomed, Copy kept) {
    Map<Copy, String> contents = new HashMap<>();
    visit
        .fetcher()
        .fetch(
            List.of(doomed, kept),
            "FLAGS BODY.PEEK[]",
            "BODY[",
            (copy, reply) -> {
              if (copy.equals(doomed) || !reply.hasFlag("\\DELETED")) {
                contents.put(copy, Fingerprints.of(reply.section("")));
              }
            });
    return contents.size() == 2 && Objects.equals(contents.get(doomed), contents.get(kept));
  }

  private static Stream<Copy> elsewhere(Described message, Timeline timeline) {
    return timeline.twins(message.copy()).stream()
        .filter(twin -> !twin.mailbox().equals(message.copy().mailbox()));
  }

  private static String identity(Envelope envelope) {
    return Fingerprints.of(
        String.join(
            "\n",
            String.valueOf(envelope.messageId()),
            envelope.subject(),
            envelope.from().folded(),
            envelope.to().folded(),
            envelope.date()),
        IDENTITY_BYTES);
  }
}
