package dev.protontool.mail.internal.imap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Searches and fetches in the open mailbox. Servers say OK to a command that they have answered
 * only in part, so each answer is compared here with what was asked for and with EXISTS, and the
 * rest is asked for in another way. All UIDs come and go in ascending order.
 */
final class WholeAnswers {
  /** Mail that leaves while it is being counted spoils a try. */
  private static final int TRIES = 3;

  private final Wire wire;
  private long[] uids = new long[0];
  private long uidsAsOf = -1;

  WholeAnswers(Wire wire) {
    this.wire = wire;
  }

  /** Asked for again only after the server has reported a change. */
  long[] uids() {
    long changes = wire.membershipChanges();
    if (uidsAsOf != changes) {
      long before = wire.exists();
      uids =
          atOnce("ALL")
              .filter(all -> all.length >= Math.min(before, wire.exists()))
              .orElseGet(this::byPosition);
      uidsAsOf = changes;
    }
    return uids;
  }

  /**
   * Bridge's answers are whole, so it is asked for just the range. Only all UIDs can be compared
   * with EXISTS.
   */
  long[] uidsWithin(long first, long last) {
    if (!wire.losesNews() || uidsAsOf == wire.membershipChanges() || wire.exists() == 0) {
      return Arrays.stream(uids()).filter(uid -> uid >= first && uid <= last).toArray();
    }
    return first > last ? new long[0] : search("UID " + first + ":" + last);
  }

  long[] search(String keys) {
    return atOnce(keys).orElseGet(() -> inSlices(keys));
  }

  /** Gives the UIDs that are still there, and that the server does not answer for all the same. */
  long[] fetch(long[] wanted, String items, String mark, Consumer<Fetched> answers) {
    long[] left = wanted;
    for (int asked = Integer.MAX_VALUE; left.length > 0 && left.length < asked; ) {
      asked = left.length;
      left = unanswered(left, items, mark, answers);
      if (left.length > 0) {
        // Only now does a server have to say that a message has left.
        wire.run(new Command("NOOP"));
        long[] present = uidsWithin(left[0], left[left.length - 1]);
        left = Arrays.stream(left).filter(uid -> Arrays.binarySearch(present, uid) >= 0).toArray();
      }
    }
    return left;
  }

  private long[] unanswered(long[] wanted, String items, String mark, Consumer<Fetched> answers) {
    BitSet answered = new BitSet(wanted.length);
    for (String set : UidSets.of(wanted, wire.messageLimit())) {
      fetchEach(
          "UID FETCH " + set + " (" + items + ")",
          answer -> {
            int at = answer.has(mark) ? Arrays.binarySearch(wanted, answer.uid()) : -1;
            if (at >= 0 && !answered.get(at)) {
              answered.set(at);
              answers.accept(answer);
            }
          });
    }
    return IntStream.range(0, wanted.length)
        .filter(at -> !answered.get(at))
        .mapToLong(at -> wanted[at])
        .toArray();
  }

  private Optional<long[]> atOnce(String keys) {
    return wire.exists() > wire.messageLimit() ? Optional.empty() : unlessCut(keys);
  }

  private long[] inSlices(String keys) {
    long[] all = uids();
    LongStream.Builder found = LongStream.builder();
    for (int from = 0, end; from < all.length; from = end) {
      end = (int) Math.min(all.length, (long) from + wire.messageLimit());
      Arrays.stream(
              unlessCut("UID " + all[from] + ":" + all[end - 1] + " " + keys)
                  .orElseThrow(() -> new Refused("it searched only a part of the mailbox")))
          .forEach(found);
    }
    return found.build().toArray();
  }

  /** Each message has a position up to EXISTS, whatever the server's SEARCH leaves out. */
  private long[] byPosition() {
    for (int tries = 1; ; tries++) {
      wire.run(new Command("NOOP"));
      long size = wire.exists();
      LongStream.Builder named = LongStream.builder();
      for (long from = 1, last; from <= size; from = last + 1) {
        last = Math.min(size, from + wire.messageLimit() - 1);
        fetchEach("FETCH " + from + ":" + last + " (UID)", answer -> named.add(answer.uid()));
      }
      long[] all = named.build().filter(uid -> uid > 0).sorted().distinct().toArray();
      if (all.length >= size) {
        return all;
      }
      if (tries == TRIES) {
        throw new Refused("it listed only %s of %s messages".formatted(all.length, size));
      }
    }
  }

  private Optional<long[]> unlessCut(String keys) {
    long cutBefore = wire.answersCut();
    long[] found =
        Optional.of(keys)
            .filter(unused -> wire.offers("ESEARCH"))
            .flatMap(this::asRanges)
            .orElseGet(() -> asNumbers(keys));
    Arrays.sort(found);
    return wire.answersCut() == cutBefore ? Optional.of(found) : Optional.empty();
  }

  /** Far shorter than the plain answer. Empty unless it holds as many UIDs as it says it found. */
  private Optional<long[]> asRanges(String keys) {
    List<Token> told = new ArrayList<>();
    wire.collect(new Command("UID SEARCH RETURN (COUNT ALL) " + keys), "ESEARCH")
        .forEach(data -> told.addAll(data.items()));
    long[] found =
        valuesOf("ALL", told).stream().flatMapToLong(set -> UidSets.read(set.text())).toArray();
    List<Token> counts = valuesOf("COUNT", told);
    return !counts.isEmpty() && counts.stream().mapToLong(Token::number).sum() == found.length
        ? Optional.of(found)
        : Optional.empty();
  }

  private long[] asNumbers(String keys) {
    return wire.collect(new Command("UID SEARCH " + keys), "SEARCH").stream()
        .flatMap(data -> data.items().stream())
        .mapToLong(Token::number)
        .filter(uid -> uid > 0)
        .toArray();
  }

  private void fetchEach(String command, Consumer<Fetched> answers) {
    wire.run(
        new Command(command),
        reply -> {
          if (reply.data().at(1).is("FETCH")) {
            answers.accept(new Fetched(reply.data().at(2)));
          }
        });
  }

  private static List<Token> valuesOf(String name, List<Token> told) {
    return IntStream.range(1, told.size())
        .filter(at -> told.get(at - 1).is(name))
        .mapToObj(told::get)
        .toList();
  }
}
