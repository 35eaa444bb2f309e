package dev.protontool.mail.internal.query;

import dev.protontool.mail.Search;
import dev.protontool.mail.internal.arguments.Days;
import dev.protontool.mail.internal.store.cache.Phrase;
import dev.protontool.safety.shared.text.Folding;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A search's query and its other arguments, as one condition. */
final class Criteria {
  private Criteria() {}

  static Condition of(Search search, ZonedDateTime now) {
    return with(search, QueryParser.parse(Objects.toString(search.query(), ""), now), now);
  }

  /** The other arguments, with this in place of the query. */
  static Condition with(Search search, Condition query, ZonedDateTime now) {
    List<Condition> parts = new ArrayList<>();
    parts.add(
        new Condition.Arrived(
            Days.startOf(search.since(), now.getZone(), Long.MIN_VALUE),
            Days.startOf(search.before(), now.getZone(), Long.MAX_VALUE)));
    if (search.unreadOnly()) {
      parts.add(new Condition.Flag("UNSEEN"));
    }
    if (search.flaggedOnly()) {
      parts.add(new Condition.Flag("FLAGGED"));
    }
    words(Condition.Field.FROM, search.from()).ifPresent(parts::add);
    words(Condition.Field.TO, search.to()).ifPresent(parts::add);
    words(Condition.Field.SUBJECT, search.subject()).ifPresent(parts::add);
    if (search.hasAttachment()) {
      parts.add(Condition.Is.WITH_DOCUMENT);
    }
    words(Condition.Field.ANYWHERE, search.text()).ifPresent(parts::add);
    parts.add(query);
    return new Condition.All(parts);
  }

  /** What a cursor is bound to. It holds the query as typed, since newer_than: moves on. */
  static String identity(Search search) {
    return Stream.of(
            search.text(),
            search.from(),
            search.to(),
            search.subject(),
            search.query(),
            search.since(),
            search.before(),
            search.unreadOnly(),
            search.flaggedOnly(),
            search.hasAttachment(),
            search.inAttachments(),
            search.sort())
        .map(value -> Folding.of(Objects.toString(value, "")))
        .collect(Collectors.joining("\n"));
  }

  static List<Phrase> anywhere(Stream<? extends Condition> leaves) {
    return leaves
        .flatMap(
            leaf ->
                leaf instanceof Condition.Words words && words.field() == Condition.Field.ANYWHERE
                    ? Stream.of(words.phrase())
                    : Stream.empty())
        .distinct()
        .toList();
  }

  private static Optional<Condition> words(Condition.Field field, @Nullable String term) {
    return Optional.ofNullable(term)
        .map(
            typed ->
                field == Condition.Field.FROM || field == Condition.Field.TO
                    ? Phrase.withWildcards(typed, true)
                    : new Phrase(typed))
        .filter(phrase -> !phrase.isEmpty())
        .map(phrase -> new Condition.Words(field, phrase));
  }
}
