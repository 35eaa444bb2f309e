package dev.protontool.mail.internal.query;

import dev.protontool.mail.internal.model.MatchSoFar;
import dev.protontool.mail.internal.store.cache.Phrase;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What a search asks of a message. */
sealed interface Condition {
  enum Field {
    ANYWHERE,
    FROM,
    /** The sender without the name beside it, which anyone can choose. */
    FROM_ADDRESS,
    TO,
    CC,
    BCC,
    SUBJECT,
    FILENAME,
    LIST
  }

  record All(List<Condition> parts) implements Condition {}

  record Any(List<Condition> parts) implements Condition {}

  record Not(Condition part) implements Condition {}

  record Words(Field field, Phrase phrase) implements Condition {}

  /** One of the owner's addresses is in that header. */
  record Me(Field field) implements Condition {}

  /** From one second up to, but not in, another. */
  record Arrived(long since, long before) implements Condition {}

  /** Both bounds are left out. */
  record Size(long above, long below) implements Condition {}

  /** An IMAP search key. */
  record Flag(String key) implements Condition {}

  record In(String name, boolean label) implements Condition {}

  enum Is implements Condition {
    IN_ANY_FOLDER,
    WITH_DOCUMENT,
    BULK,
    INVITE,
    AWAITING_ME,
    AWAITING_THEM
  }

  /** Unknown only while a leaf that could decide it is. */
  default MatchSoFar given(Function<Condition, MatchSoFar> leaves) {
    if (this instanceof All all) {
      return combined(all.parts(), MatchSoFar.NO, leaves);
    }
    if (this instanceof Any any) {
      return combined(any.parts(), MatchSoFar.YES, leaves);
    }
    return this instanceof Not not ? not.part().given(leaves).not() : leaves.apply(this);
  }

  /** The leaves that speak for a match, or else those that speak against one. */
  default Stream<Condition> leaves(boolean wanted) {
    if (this instanceof All all) {
      return all.parts().stream().flatMap(part -> part.leaves(wanted));
    }
    if (this instanceof Any any) {
      return any.parts().stream().flatMap(part -> part.leaves(wanted));
    }
    return this instanceof Not not
        ? not.part().leaves(!wanted)
        : wanted ? Stream.of(this) : Stream.empty();
  }

  default <T extends Condition> List<T> leaves(Class<T> kind) {
    return Stream.concat(leaves(true), leaves(false))
        .filter(kind::isInstance)
        .map(kind::cast)
        .distinct()
        .toList();
  }

  /** The same with each leaf replaced. */
  default Condition mapped(UnaryOperator<Condition> leaf) {
    if (this instanceof All all) {
      return new All(all.parts().stream().map(part -> part.mapped(leaf)).toList());
    }
    if (this instanceof Any any) {
      return new Any(any.parts().stream().map(part -> part.mapped(leaf)).toList());
    }
    return this instanceof Not not ? new Not(not.part().mapped(leaf)) : leaf.apply(this);
  }

  /** The parts of that kind which every match must meet. */
  default <T extends Condition> Stream<T> required(Class<T> kind) {
    return this instanceof All all
        ? all.parts().stream().flatMap(part -> part.required(kind))
        : Stream.of(this).filter(kind::isInstance).map(kind::cast);
  }

  private static MatchSoFar combined(
      List<Condition> parts, MatchSoFar decisive, Function<Condition, MatchSoFar> leaves) {
    MatchSoFar sum = decisive.not();
    for (Condition part : parts) {
      MatchSoFar one = part.given(leaves);
      if (one == decisive) {
        return one;
      }
      sum = one == MatchSoFar.UNKNOWN ? one : sum;
    }
    return sum;
  }
}
